#include "server/services/services.h"

#include "server/services/upload_checks.h"
#include "server/store/boards.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"

/* Past this the disk is stuck, and questions go unanswered rather than fill the memory. */
enum { QUESTIONS_WAITING_MAX = 8192 };

typedef struct {
    Services *services;
    uint64_t ticket;
    Board board;
    PlayerKey key;
    bool has_key, wants_ghost;
    /* The answer, which takes no memory while the question waits. */
    Records *records;
    Buffer ghost;
} Question;

KeyText key_text(const PlayerKey *key) {
    KeyText text;
    text_write_hex(text.text, key->bytes, KEY_SIZE);
    return text;
}

static void log_for_hub(void *context, const char *event, const HubField fields[]) {
    log_event(((Services *)context)->log, event, NULL, fields);
}

static bool is_banned(void *context, const PlayerKey *key, Ip ip) {
    const Bans *bans = &((Services *)context)->bans;
    KeyText hex = key_text(key);
    return bans_keep_out(bans, hex.text, ip);
}

static void save_race(void *context, uint64_t ticket, const Replay *replay, Bytes file, bool private_room) {
    store_save(((Services *)context)->store, race_record_create(replay, file, private_room), ticket);
}

static void on_saved(void *context, uint64_t ticket, const char *replay_name, const Error *failure) {
    Services *services = context;
    if (failure)
        log_error(services->log, "save_failed", failure->text);
    else
        LOG(services->log, "race_saved", log_text("replay", replay_name));
    hub_race_saved(services->hub, ticket, !failure);
}

static void on_news(void *context, StoreNews news, const char *cause, int number) {
    Log *log = ((Services *)context)->log;
    switch (news) {
    case STORE_OVERFULL: log_error(log, "replays_over_limit", cause); break;
    case STORE_DISK_FULL: LOG(log, "disk_full", log_number("replays_removed", number)); break;
    case STORE_RACES_LOST:
        LOG(log, "races_lost", log_number("races", number), log_text("error", cause));
        break;
    case STORE_DAMAGED: log_error(log, "database_failed", cause); break;
    case STORE_UNMIGRATED: log_error(log, "migration_failed", cause); break;
    case STORE_RESUMED: log_event(log, "saving_resumed", NULL, NULL); break;
    }
}

static bool read_records(Database *database, void *job, Error *error) {
    Question *question = job;
    Records *records = question->records = NEW(Records);
    Best leaders[RECORDS_MAX], own = {0};
    records->board = question->board;
    records->count = RECORDS_MAX;
    bool read = database_read_leaders(database, &question->board, leaders, &records->count, error) &&
                database_read_best(database, &question->board, &question->key, &own, error);
    for (int i = 0; i < records->count; i++) records->best[i] = leaders[i].record;
    records->own = own.record;
    records->has_own = own.record.rank > 0;
    return read;
}

static bool read_ghost(Database *database, void *job, Error *error) {
    Question *question = job;
    Best best = {0};
    bool found = question->has_key
                     ? database_read_best(database, &question->board, &question->key, &best, error)
                     : database_read_leaders(database, &question->board, &best, &(int){1}, error);
    return found && database_read_ghost(database, &best, &question->ghost, error);
}

static void answer(void *job, const Error *failure) {
    Question *question = job;
    Services *services = question->services;
    if (failure) log_error(services->log, "read_failed", failure->text);
    if (question->wants_ghost)
        hub_ghost_found(services->hub, question->ticket, buffer_bytes(&question->ghost));
    else
        hub_records_found(services->hub, question->ticket,
                          failure ? &(Records){.board = question->board, .failed = true} : question->records);
    free(question->records);
    buffer_free(&question->ghost);
    free(question);
}

static void ask(Services *services, StoreWork *read, uint64_t ticket, const Board *board,
                const PlayerKey *key) {
    if (store_counters(services->store).waiting >= QUESTIONS_WAITING_MAX) return;
    Question question = {.services = services,
                         .ticket = ticket,
                         .board = *board,
                         .has_key = key != NULL,
                         .wants_ghost = read == read_ghost};
    if (key) question.key = *key;
    store_run(services->store, read, answer, memory_copy(&question, sizeof question));
}

static void find_records(void *context, uint64_t ticket, const Board *board, const PlayerKey *asker) {
    ask(context, read_records, ticket, board, asker);
}

static void find_ghost(void *context, uint64_t ticket, const Board *board, const PlayerKey *owner) {
    ask(context, read_ghost, ticket, board, owner);
}

HubServices services_for_hub(Services *services) {
    return (HubServices){.context = services,
                         .log = log_for_hub,
                         .is_banned = is_banned,
                         .save_race = save_race,
                         .find_records = find_records,
                         .find_ghost = find_ghost,
                         .check_upload = upload_checks_add};
}

StoreEvents services_for_store(Services *services) {
    return (StoreEvents){services, on_saved, on_news};
}
