# targets: arc
# GNU as crashes on this.
	ld r0, [pcl, f@plt]
