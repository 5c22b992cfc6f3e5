#include "server/store/backup.h"

#include <stdio.h>
#include <string.h>
#include <uv.h>

#include "shared/base/text.h"

/* With links followed, as far as it exists, and a slash at its end. */
static Path real_folder(const char *folder) {
    Path existing, real = {0};
    TEXT_COPY(existing.text, folder);
    while (!file_exists(existing.text) && strlen(existing.text) > 1) existing = path_folder(existing.text);
    uv_fs_t request;
    if (uv_fs_realpath(NULL, &request, existing.text, NULL) == 0) real = path_join(request.ptr, "");
    uv_fs_req_cleanup(&request);
    return real;
}

/* systemd's PrivateTmp mounts folders named systemd-private-* over /tmp and /var/tmp, and deletes them when
 * the service stops. Of the mounts above a path, the last listed is the one that holds it. */
static bool is_private_temporary(const char *folder) {
    Path real = real_folder(folder);
    Buffer mounts = {0};
    bool is_private = false;
    file_read("/proc/self/mountinfo", &mounts, &(Error){0});
    for (const char *line = buffer_text(&mounts); line; line = strchr(line + (*line != '\0'), '\n')) {
        Path source, point;
        if (sscanf(line, "%*s %*s %*s %4095s %4095s", source.text, point.text) != 2) break;
        Path above = path_join(point.text, "");
        if (strcmp(above.text, "/") != 0 && strncmp(real.text, above.text, strlen(above.text)) == 0)
            is_private = strstr(source.text, "/systemd-private-") != NULL;
    }
    buffer_free(&mounts);
    return is_private;
}

/* Replays never change, so a second name for the same file is as good as a copy. */
static bool copy_replay(const char *from_folder, const char *to_folder, const char *name, Error *error) {
    Path from = path_join(from_folder, path_name(name)), to = path_join(to_folder, path_name(name));
    uv_fs_t request;
    int result = uv_fs_link(NULL, &request, from.text, to.text, NULL);
    uv_fs_req_cleanup(&request);
    if (result != 0) result = uv_fs_copyfile(NULL, &request, from.text, to.text, 0, NULL);
    uv_fs_req_cleanup(&request);
    return result == 0 || result == UV_ENOENT ||
           fail(error, "cannot write %s: %s", to.text, uv_strerror(result));
}

static bool complete_copy(const Database *from, Database *copy, Error *error) {
    Sql *sql = &copy->sql;
    sql_open(sql, copy->file.text, SQL_EXISTING, DATABASE_PATIENCE_MS);
    sql_script(
        sql, "BEGIN; UPDATE races SET replay = NULL WHERE worth = 0;"
             "UPDATE totals SET replay_bytes = (SELECT total(replay_size) FROM races WHERE replay NOTNULL)");
    if (sql_has_table(sql, "identity")) sql_script(sql, "UPDATE identity SET token = random()");
    bool copied = true;
    sqlite3_stmt *query = sql_query(sql, "SELECT replay FROM races WHERE replay NOTNULL", NULL);
    while (sql_row(sql, query))
        copied = copied && copy_replay(from->replays.text, copy->replays.text,
                                       (const char *)sqlite3_column_text(query, 0), error);
    return sql_finish(sql, error) && copied;
}

static bool copy_key(const Database *from, const Database *copy, Error *error) {
    Path source = path_join(from->folder.text, SERVER_KEY_FILE),
         target = path_join(copy->folder.text, SERVER_KEY_FILE);
    Buffer key = {0};
    bool copied = !file_exists(source.text) || (file_read_regular(source.text, &key, error) &&
                                                file_write(target.text, buffer_bytes(&key), 0600, error));
    buffer_free(&key);
    return copied;
}

static bool copy_into(Database *database, Database *copy, Error *error) {
    if (file_exists(copy->file.text))
        return fail(error, "%s is already there; name a new folder", copy->file.text);
    if (!folder_make(copy->replays.text, error)) return false;
    sql_run(&database->sql, "VACUUM INTO ?", SQL_VALUES(sql_text(copy->file.text)));
    if (sql_finish(&database->sql, error) && complete_copy(database, copy, error) &&
        copy_key(database, copy, error))
        return true;
    file_remove(copy->file.text);
    return fail(error, "no backup was made in %s: %s", copy->folder.text, error->text);
}

bool database_back_up(Database *database, const char *folder, Error *error) {
    if (is_private_temporary(folder))
        return fail(error,
                    "%s is in the service's private temporary folder, which systemd hides and deletes "
                    "(PrivateTmp); give `backup` no folder, and copy the result",
                    folder);
    Database *copy = database_at(folder);
    bool made = copy_into(database, copy, error);
    database_close(copy);
    return made;
}
