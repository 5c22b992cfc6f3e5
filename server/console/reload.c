#include "server/console/reload.h"

#include "shared/base/memory.h"

typedef struct {
    uv_work_t work;
    Services *services;
    CommandLine line;
    const Settings *at_start;
    Caller *caller;
    /* What was read. */
    Settings settings;
    Levels levels;
    Bans bans;
    bool read;
    Error error;
} Reload;

void settings_apply(Services *services, const Settings *settings, const Levels *levels) {
    HubSettings hub = settings_for_hub(settings, levels->chosen);
    hub_set_levels(services->hub, levels->stages, levels->count);
    hub_configure(services->hub, &hub);
    store_limit_replays(services->store, (int64_t)settings->replay_limit << 20);
    for (int i = 0; i < levels->count; i++)
        if (levels->unsolved[i])
            LOG(services->log, "level_unsolved", log_text("level", levels->stages[i]->origin.name));
}

static void list_changes_held_back(const Reload *reload, Buffer *names) {
    for (const Flag *flag = SETTING_FLAGS; flag->name; flag++) {
        Buffer before = {0}, after = {0};
        setting_write_value(flag, reload->at_start, &before);
        setting_write_value(flag, &reload->settings, &after);
        if (setting_needs_restart(flag) && !bytes_equal(buffer_bytes(&before), buffer_bytes(&after)))
            buffer_printf(names, "%s%s", names->size ? ", " : "", flag->name);
        buffer_free(&before);
        buffer_free(&after);
    }
}

static void put_into_force(Reload *reload) {
    Services *services = reload->services;
    Buffer held_back = {0};
    list_changes_held_back(reload, &held_back);
    reload->settings.max_players = reload->at_start->max_players;
    settings_apply(services, &reload->settings, &reload->levels);
    bans_free(&services->bans);
    services->bans = reload->bans;
    reload->bans = (Bans){0};

    LOG(services->log, "reloaded", log_number("levels", reload->levels.count),
        log_number("bans", (int64_t)services->bans.count),
        log_text("needs_restart", buffer_text(&held_back)));
    if (reload->caller)
        console_reply(reload->caller, true, "reloaded the settings, levels (%d) and bans (%zu)%s%s\n",
                      reload->levels.count, services->bans.count,
                      held_back.size ? "; a restart is needed for " : "", buffer_text(&held_back));
    buffer_free(&held_back);
}

static void finish(void *job, const Error *failure) {
    Reload *reload = job;
    if (failure) {
        log_error(reload->services->log, "reload_failed", failure->text);
        if (reload->caller) console_reply(reload->caller, false, "nothing was changed: %s\n", failure->text);
    } else {
        put_into_force(reload);
    }
    settings_free(&reload->settings);
    levels_free(&reload->levels);
    bans_free(&reload->bans);
    free(reload);
}

static bool read_bans(Database *database, void *job, Error *error) {
    return database_load_bans(database, &((Reload *)job)->bans, error);
}

/* Not a job of the store's, because solving levels would hold up the saving of races. */
static void read_files(uv_work_t *work) {
    Reload *reload = work->data;
    reload->read = settings_load(&reload->settings, reload->line, &reload->error) &&
                   levels_load(&reload->levels, &reload->settings, &reload->error);
}

static void on_files_read(uv_work_t *work, int status) {
    (void)status;
    Reload *reload = work->data;
    if (reload->read)
        store_run(reload->services->store, read_bans, finish, reload);
    else
        finish(reload, &reload->error);
}

void reload_begin(uv_loop_t *loop, Services *services, CommandLine line, const Settings *at_start,
                  Caller *caller) {
    Reload *reload = NEW(Reload);
    *reload = (Reload){
        .work.data = reload, .services = services, .line = line, .at_start = at_start, .caller = caller};
    uv_queue_work(loop, &reload->work, read_files, on_files_read);
}
