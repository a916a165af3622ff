# targets: arc xtensa-lx106
        .data
        .weakref a, only_aliased
        .weakref b, also_named
        .weakref c, never_used
        .weakref .Lc, aliased_by_a_temporary
        .weakref d, defined
        .weakref e, a
        .long a, b, also_named, d, e
defined:
