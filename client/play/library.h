/* Every level within reach: shipped, the player's own, today's, and a server's. Files are read one at a
 * time, so that a long list opens at once. */
#pragma once

#include "client/session/session.h"
#include "shared/os/file.h"
#include "shared/pilot/medals.h"

typedef enum { HOME_SHIPPED, HOME_OWN, HOME_DAILY, HOME_SERVER, HOME_LAST_RACE } LevelHome;
enum { NOT_ON_SERVER = -1 };

typedef struct {
    LevelHome home;
    char *path;       /* NULL if it has no file here. */
    LevelTitle title; /* Its own once that is known, else its name. */
    Mode mode;
    Digest hash;
    Stage *stage;       /* Under race rules. NULL until it is read or fetched, or if it is damaged. */
    char *problem;      /* Why it is damaged, or NULL. */
    int catalog_index;  /* On the server, or NOT_ON_SERVER. */
    uint32_t best_tick; /* The player's, or 0. */
    Medal medal;
    char *words; /* What a search looks through, folded. */
} LibraryEntry;

typedef struct {
    Path profile;
    LibraryEntry
        *entries; /* The player's own, today's, the lessons, the other shipped ones, then the server's. */
    int count, file_count, files_read;
    bool complete; /* Every file is read, and the server's levels are in. */
} Library;

typedef enum { SHOW_ALL, SHOW_TOWERS, SHOW_COURSES, SHOW_OWN, SHOW_SERVERS, SHOW_COUNT } LibraryFilter;

Library library_open(const char *profile);
void library_close(Library *library);

/* Reads one more file; once all are read, follows what the server offers. `session` may be NULL. */
void library_update(Library *library, Session *session);
/* Asks the server for a level of its own, and takes it once it has come. Call it while the level is wanted.
 */
void library_fetch(Library *library, LibraryEntry *entry, Session *session);
/* Fills `found`, which has room for every entry, with the numbers of those that match. Returns how many. */
int library_search(const Library *library, LibraryFilter filter, const char *search, int found[]);

/* The index in the server's catalog of the level with that hash, or NOT_ON_SERVER. `session` may be NULL. */
int server_level_index(const Session *session, Digest hash);
