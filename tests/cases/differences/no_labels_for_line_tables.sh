# With -L, GNU as would keep the labels that it puts around each section's line table.
needs arc-as

printf '.file 1 "a.c"\n.loc 1 1\n.Lkept: nop\n' | arc-as -L --gdwarf-sections
holds a.out .Lkept
lacks a.out .Ldebug_line
