/* Paths and arguments are UTF-8 here too, since each program's manifest says so. */
#include "shared/os/system.h"

#include <fcntl.h>
#include <io.h>
#include <mmsystem.h>
#include <stdio.h>

#include "shared/os/process.h"

enum { RENAME_WAIT_MS_MAX = 500 };

static bool is_open(FILE *stream) {
    return _fileno(stream) >= 0 && _get_osfhandle(_fileno(stream)) >= 0;
}

static bool nobody_reads_errors;

/* The game has no console of its own, so it writes to that of whoever started it, if any. */
static void open_standard_streams(void) {
    bool has_console = !is_open(stderr) && AttachConsole(ATTACH_PARENT_PROCESS);
    nobody_reads_errors = !is_open(stderr) && !has_console;
    FILE *streams[] = {stdin, stdout, stderr};
    for (int i = 0; i < 3; i++) {
        if (!is_open(streams[i]) && freopen(i && has_console ? "CONOUT$" : "NUL", i ? "w" : "r", streams[i]))
            _dup2(_fileno(streams[i]), i);
        _setmode(i, _O_BINARY);
    }
}

void system_start(void) {
    open_standard_streams();
    SetConsoleOutputCP(CP_UTF8);
    timeBeginPeriod(1); /* The usual timer's step is about a whole tick. */
    WSAStartup(MAKEWORD(2, 2), &(WSADATA){0});
}

Path system_asset_folder(const char *program_folder) {
    return path_join(program_folder, "assets");
}

bool system_data_folder(Path *folder) {
    return uv_os_getenv("APPDATA", folder->text, &(size_t){sizeof folder->text}) == 0;
}

/* A virus scanner opens each new file for a moment, and nobody can rename it meanwhile. */
int system_rename(const char *from, const char *to) {
    for (unsigned wait_ms = 5;; wait_ms *= 2) {
        uv_fs_t request;
        int result = uv_fs_rename(NULL, &request, from, to, NULL);
        uv_fs_req_cleanup(&request);
        if ((result != UV_EPERM && result != UV_EBUSY && result != UV_EACCES) || wait_ms > RENAME_WAIT_MS_MAX)
            return result;
        uv_sleep(wait_ms);
    }
}

UserText process_user(void) {
    return (UserText){"this user"};
}

bool process_hangup_is_request(void) {
    return false;
}

/* A console that was opened by a double click closes with its program, before anyone has read it. */
static bool has_own_console(void) {
    return GetFileType(GetStdHandle(STD_ERROR_HANDLE)) == FILE_TYPE_CHAR && GetConsoleWindow() &&
           GetConsoleProcessList((DWORD[2]){0}, 2) == 1;
}

void process_alert(const Error *error) {
    if (!nobody_reads_errors && !has_own_console()) return;
    wchar_t text[sizeof error->text];
    if (MultiByteToWideChar(CP_UTF8, 0, error->text, -1, text, sizeof error->text))
        MessageBoxW(NULL, text, L"Hoprace", MB_OK | MB_ICONERROR);
}

int process_socket_error(void) {
    return uv_translate_sys_error(WSAGetLastError());
}
