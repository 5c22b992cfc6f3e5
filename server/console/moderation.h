/* The console's kick, ban, unban and bans. Each replies to `caller`, now or once the database has the change.
 */
#pragma once

#include "server/console/commands.h"

void moderation_kick(const Levers *controls, Caller *caller, char *operands);
void moderation_ban(const Levers *controls, Caller *caller, char *operands);
void moderation_unban(const Levers *controls, Caller *caller, char *operands);
void moderation_list_bans(const Levers *controls, Caller *caller, char *operands);
