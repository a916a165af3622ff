# targets: arc
        .def f
        .scl 2
        .tag t
        .endef
