# Static programs for any Linux on the processor that HOPRACE_PROCESSOR names.
set(CMAKE_TRY_COMPILE_PLATFORM_VARIABLES HOPRACE_PROCESSOR)
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR ${HOPRACE_PROCESSOR})
set(CMAKE_C_COMPILER ${HOPRACE_PROCESSOR}-linux-gnu-gcc)
set(CMAKE_C_FLAGS_INIT "-DHOPRACE_STATIC_LIBC -fPIE -fstack-protector-strong -ffunction-sections -fdata-sections")
set(CMAKE_EXE_LINKER_FLAGS_INIT "-static-pie -Wl,--gc-sections")
set(CMAKE_C_STANDARD_LIBRARIES -lm)
