/* The state of the connection, in a card at the bottom right. */
#pragma once

#include "client/draw/canvas.h"
#include "client/session/session.h"

void network_overlay_draw(Canvas *canvas, const NetworkReport *report);
