#include "server/web/reply.h"

#include <string.h>
#include <uv.h>

#include "shared/base/memory.h"
#include "shared/base/text.h"

void reply_add(Reply reply, const char *header, const char *value) {
    if (reply.body) MHD_add_response_header(reply.body, header, value);
}

static Reply typed(unsigned status, const char *type, struct MHD_Response *body) {
    Reply reply = {status, body};
    reply_add(reply, "Content-Type", type);
    return reply;
}

Reply reply_fixed(unsigned status, const char *type, const void *text) {
    return typed(status, type,
                 MHD_create_response_from_buffer(strlen(text), (void *)text, MHD_RESPMEM_PERSISTENT));
}

Reply reply_buffer(const char *type, Buffer *body) {
    Reply reply = typed(MHD_HTTP_OK, type,
                        MHD_create_response_from_buffer_with_free_callback(body->size, body->data, free));
    *body = (Buffer){0};
    return reply;
}

bool reply_file(const char *type, const char *path, Reply *reply) {
    uv_fs_t request;
    int file = uv_fs_open(NULL, &request, path, UV_FS_O_RDONLY | UV_FS_O_NONBLOCK, 0, NULL);
    uv_fs_req_cleanup(&request);
    if (file < 0) return false;
    bool ordinary =
        uv_fs_fstat(NULL, &request, file, NULL) == 0 && (request.statbuf.st_mode & S_IFMT) == S_IFREG;
    if (ordinary)
        *reply = typed(MHD_HTTP_OK, type, MHD_create_response_from_fd64(request.statbuf.st_size, file));
    else
        uv_fs_close(NULL, &request, file, NULL);
    uv_fs_req_cleanup(&request);
    return ordinary;
}

Reply reply_not_found(void) {
    return reply_fixed(MHD_HTTP_NOT_FOUND, PLAIN_TEXT, "no such page\n");
}

const char *request_header(struct MHD_Connection *connection, const char *name) {
    const char *value = MHD_lookup_connection_value(connection, MHD_HEADER_KIND, name);
    return value ? value : "";
}

static bool is_wanted(char *entry, const char *item) {
    char *weight = strchr(entry, ';');
    if (weight) *weight++ = '\0';
    return text_same_word(text_trim(entry), item) && (!weight || strpbrk(weight, "123456789"));
}

bool request_lists(struct MHD_Connection *connection, const char *name, const char *item) {
    char *list = memory_copy_text(request_header(connection, name));
    bool listed = false;
    for (char *comma; (comma = strrchr(list, ',')); *comma = '\0') listed |= is_wanted(comma + 1, item);
    listed |= is_wanted(list, item);
    free(list);
    return listed;
}
