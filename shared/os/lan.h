/* This machine as its neighbours know it. */
#pragma once

#include <stddef.h>

/* The IPv4 address that a friend on the LAN most likely reaches; 127.0.0.1 if there is no network. */
void lan_address(char *out, size_t size);
