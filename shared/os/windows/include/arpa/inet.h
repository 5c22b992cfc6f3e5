/* Where POSIX declares inet_pton() and inet_ntop(). */
#pragma once

#include <ws2tcpip.h>
