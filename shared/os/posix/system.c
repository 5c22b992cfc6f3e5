#include "shared/os/system.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
#ifdef HOPRACE_STATIC_LIBC
#include <nss.h>
#endif

#include "shared/os/process.h"

void system_start(void) {
    /* libuv aborts if one of its own descriptors lands on 0, 1 or 2. open() takes the lowest that is free. */
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        if (fcntl(stream, F_GETFD) < 0 && open("/dev/null", O_RDWR) < 0) exit(EXIT_FAILURE);
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN); /* A limit on file size then fails the write, as a full disk does. */
    signal(SIGTTIN,
           SIG_IGN); /* In a shell's background, reading the terminal then fails and does not freeze. */
#ifdef HOPRACE_STATIC_LIBC
    /* Only these lookups are built into glibc. Any other would load a module made for the system's version.
     */
    __nss_configure_lookup("hosts", "files dns");
    __nss_configure_lookup("passwd", "files");
#endif
}

Path system_asset_folder(const char *program_folder) {
    Path prefix = path_folder(program_folder);
    return path_join(prefix.text, "share/hoprace");
}

bool system_data_folder(Path *folder) {
    size_t size = sizeof folder->text;
    if (uv_os_getenv("XDG_DATA_HOME", folder->text, &size) == 0 && path_is_absolute(folder->text))
        return true;
    size = sizeof folder->text;
    if (uv_os_homedir(folder->text, &size) != 0) return false;
    *folder = path_join(folder->text, ".local/share");
    return true;
}

int system_rename(const char *from, const char *to) {
    return rename(from, to) == 0 ? 0 : uv_translate_sys_error(errno);
}

UserText process_user(void) {
    UserText user;
    snprintf(user.text, sizeof user.text, "user ID %ld", (long)getuid());
    return user;
}

bool process_hangup_is_request(void) {
    return true;
}

void process_alert(const Error *error) {
    (void)error;
}

int process_socket_error(void) {
    return uv_translate_sys_error(errno);
}
