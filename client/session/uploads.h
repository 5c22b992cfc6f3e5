/* Levels that travel outside a race: one that the player brings to the room, and the server's, to look at. */
#pragma once

#include "client/session/session.h"

typedef enum { UPLOAD_NONE, UPLOAD_SENDING, UPLOAD_CHECKING, UPLOAD_ACCEPTED, UPLOAD_REFUSED } UploadState;

typedef struct {
    UploadState state;
    float progress;         /* Of the sending, from 0 to 1. */
    char reason[CHAT_SIZE]; /* For a refusal, as a sentence for the player. */
    char name[NAME_SIZE];   /* Once accepted: what the catalog calls it. */
} UploadStatus;

/* False, with a sentence for the player, unless they host a room on a server that takes levels. */
bool session_may_offer_level(const Session *session, Error *why);
/* Sends `level` in place of any that is on its way, with inputs that finish it under race rules. The server
 * makes it the room's level. The end, good or bad, comes with NEWS_UPLOAD. */
void session_offer_level(Session *session, const Level *level, const char *name, const Tape *proof);
/* Of the latest offer. */
const UploadStatus *session_upload(const Session *session);

/* The level at that index of the catalog, borrowed until the session next receives. NULL until it has come,
 * so keep asking; for ever on protocol 1, or if it is larger than an upload may be. */
const Stage *session_level(Session *session, int index);
