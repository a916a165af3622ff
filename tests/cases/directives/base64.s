# targets: arc xtensa-lx106
        .data
        .base64 "AQIDBAU=", "/w==", "", "+/8A"
