/* What the JavaScript files of this folder do for the C ones. Sizes on the page are in CSS pixels. Text that
 * a function returns is the caller's to free. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* start.js */
char *browser_home_link(void);
/* Ignores a link to another server. */
void browser_bookmark(const char *link, const char *password);
void browser_complain(const char *problem, const char *retold);
/* Covers the game with the last complaint, and offers to reload. */
void browser_stop(void);

/* loop.js: calls `frame` until it gives false. */
_Noreturn void browser_run(bool (*frame)(void));

/* window.js */
void browser_take_over_page(void);
void browser_name_focus(const char *label);
bool browser_is_touched(void);
void browser_unsafe_margins(float left_top_right_bottom[4]);
/* Asks for a change in `wanted`. Returns what to want next, which differs if the browser or the player did.
 */
bool browser_follow_fullscreen(bool wanted);

/* lettering.js, in the canvas's own pixels. */
float browser_text_width(const char *text, size_t length, int size);
/* Fills in the arrays of a Mask. */
void browser_draw_text(const char *text, int size, bool leftward, int left, int baseline, int width,
                       int height, uint8_t *alpha, uint32_t *colors);

/* typing.js. A box is x, y, width and height. */
void browser_forget_fields(bool one_has_focus);
void browser_add_field(const int *box, bool secret);
char *browser_edit_field(const int *box, bool secret, const char *text, size_t *caret);

/* tilt.js */
bool browser_has_tilt(void);
/* False until the first reading. */
bool browser_read_tilt(bool wanted, float up[3]);

/* dropping.js */
void browser_accept_drops(size_t size_limit);
/* The path of the file to open, or NULL. */
char *browser_take_drop(void);

/* sharing.js */
bool browser_copy(const char *text);
void browser_download(const char *path);
void browser_ask_for_file(size_t size_limit);
/* NULL until the player has chosen one. */
uint8_t *browser_take_file(size_t *size);

/* socket.js. A socket is known by its `owner`. */
enum { SOCKET_QUIET = -1, SOCKET_OPENED = -2, SOCKET_CLOSED = -3 };
/* False if the browser refuses that address. */
bool browser_socket_open(const void *owner, const char *url);
/* One of the above, with the close code in `code`; or the size of a message, if need be cut to `capacity`. */
int browser_socket_next(const void *owner, uint8_t *message, size_t capacity, int *code);
size_t browser_socket_backlog(const void *owner);
void browser_socket_send(const void *owner, const uint8_t *message, size_t size);
void browser_socket_close(const void *owner, int code);
