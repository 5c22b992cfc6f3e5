/* The link that a host hands out. */
#pragma once

#include "server/config/web_settings.h"

/* Of either family. */
bool ip_is_every_address(Ip ip);
WebUrl url_of_endpoint(Endpoint endpoint);
/* Where `listening` is every address, the link has the one by which the LAN knows this machine. */
WebUrl invitation_url(Endpoint listening);
/* Prints the link and its QR code on standard error: `always`, or if that is a terminal. */
void invitation_print(const WebUrl *url, bool always);
