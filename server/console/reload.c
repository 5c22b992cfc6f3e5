#include "server/console/reload.h"

#include "shared/base/memory.h"

struct Reload {
    uv_work_t work;
    Reloader *reloader;
    Caller **callers;
    size_t caller_count;
    /* What was read. */
    ServerSettings settings;
    Levels levels;
    Bans bans;
    bool read;
    Error error;
};

void settings_apply(Services *services, const ServerSettings *settings, const Levels *levels) {
    HubSettings hub = levels_hub_settings(levels, settings);
    hub_set_levels(services->hub, levels->stages, levels->count);
    hub_configure(services->hub, &hub);
    store_limit_replays(services->store, (int64_t)settings->replay_limit << 20);
    if (settings->ignored.size > 0)
        LOG(services->log, "variables_ignored", log_text("names", buffer_text(&settings->ignored)));
    for (int i = 0; i < levels->warning_count; i++)
        LOG(services->log, "level_warning", log_text("warning", levels->warnings[i].text));
    for (int i = 0; i < levels->count; i++)
        if (levels->unsolved[i])
            LOG(services->log, "level_unsolved", log_text("level", levels->stages[i]->origin.name));
}

static void list_changes_held_back(const Reload *reload, Buffer *names) {
    for (const Flag *flag = SETTING_FLAGS; flag->name; flag++) {
        Buffer before = {0}, after = {0};
        setting_write_value(flag, reload->reloader->at_start, &before);
        setting_write_value(flag, &reload->settings, &after);
        if (setting_needs_restart(flag) && !bytes_equal(buffer_bytes(&before), buffer_bytes(&after)))
            buffer_printf(names, "%s%s", names->size ? ", " : "", flag->name);
        buffer_free(&before);
        buffer_free(&after);
    }
}

static bool opens_server(const Reload *reload) {
    return !*reload->settings.password && hub_status(reload->reloader->services->hub).needs_password;
}

static void put_into_force(Reload *reload, Buffer *reply) {
    Services *services = reload->reloader->services;
    Buffer held_back = {0};
    list_changes_held_back(reload, &held_back);
    if (opens_server(reload)) log_event(services->log, "password_removed", NULL, NULL);
    reload->settings.max_players = reload->reloader->at_start->max_players;
    settings_apply(services, &reload->settings, &reload->levels);
    bans_free(&services->bans);
    services->bans = reload->bans;
    reload->bans = (Bans){0};

    LOG(services->log, "reloaded", log_number("levels", reload->levels.count),
        log_number("bans", (int64_t)services->bans.count),
        log_text("needs_restart", buffer_text(&held_back)));
    buffer_printf(reply, "reloaded the settings, levels (%d) and bans (%zu)", reload->levels.count,
                  services->bans.count);
    if (held_back.size > 0) buffer_printf(reply, "; a restart is needed for %s", buffer_text(&held_back));
    buffer_free(&held_back);
}

static void start_next(Reloader *reloader);

static void finish(void *job, const Error *failure) {
    Reload *reload = job;
    Reloader *reloader = reload->reloader;
    Buffer reply = {0};
    if (failure) {
        log_error(reloader->services->log, "reload_failed", failure->text);
        buffer_printf(&reply, "nothing was changed: %s", failure->text);
    } else {
        put_into_force(reload, &reply);
    }
    for (size_t i = 0; i < reload->caller_count; i++)
        console_reply(reload->callers[i], !failure, "%s\n", buffer_text(&reply));
    buffer_free(&reply);
    settings_free(&reload->settings);
    levels_free(&reload->levels);
    bans_free(&reload->bans);
    free(reload->callers);
    free(reload);
    start_next(reloader);
}

static bool read_bans(Database *database, void *job, Error *error) {
    return database_load_bans(database, &((Reload *)job)->bans, error);
}

/* Not a job of the store's, because solving levels would hold up the saving of races. */
static void read_files(uv_work_t *work) {
    Reload *reload = work->data;
    reload->read = settings_load_again(&reload->settings, reload->reloader->line, &reload->error) &&
                   levels_load(&reload->levels, &reload->settings, &reload->error);
}

static bool check_stays_locked(const Reload *reload, Error *error) {
    return !reload->settings.file_empty || !opens_server(reload) ||
           fail(error,
                "%s is empty, which would remove the password; to do that, write password = \"\" in it",
                reload->settings.config);
}

static void on_files_read(uv_work_t *work, int status) {
    (void)status;
    Reload *reload = work->data;
    if (reload->read && check_stays_locked(reload, &reload->error))
        store_run(reload->reloader->services->store, read_bans, finish, reload);
    else
        finish(reload, &reload->error);
}

static void start_next(Reloader *reloader) {
    Reload *reload = reloader->running = reloader->next;
    reloader->next = NULL;
    if (reload) uv_queue_work(reloader->loop, &reload->work, read_files, on_files_read);
}

void reload_request(Reloader *reloader, Caller *caller) {
    if (!reloader->next) reloader->next = NEW(Reload);
    Reload *reload = reloader->next;
    reload->work.data = reload;
    reload->reloader = reloader;
    if (caller) {
        reload->callers = memory_resize(reload->callers, reload->caller_count + 1, sizeof(Caller *));
        reload->callers[reload->caller_count++] = caller;
    }
    if (!reloader->running) start_next(reloader);
}
