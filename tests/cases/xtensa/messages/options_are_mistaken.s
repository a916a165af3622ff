# targets: xtensa-lx106
# flags: --absolute-literals --auto-litpool-limit=5 --target-hardware=new --prefer-l32r --prefer-const16 --rename-section a --rename-section a=b:a=c --dynconfig=xtensa_esp32.so
# Each is reported.
        nop
