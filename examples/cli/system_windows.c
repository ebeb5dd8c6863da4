#include "command.h"
#include "system.h"

#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>
#include <windows.h>

/* Windows' shells leave *.csv to the program; this has the C runtime expand it. */
int _dowildcard = -1;

enum { STREAM_BUFFER = 1 << 15 };

static UINT shell_code_page;

static char *narrow(const wchar_t *wide) {
    int size = WideCharToMultiByte(CP_UTF8, 0, wide, -1, NULL, 0, NULL, NULL);
    char *text = allocate((size_t)size, 1);
    WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, size, NULL, NULL);
    return text;
}

static wchar_t *widen(const char *text) {
    int size = MultiByteToWideChar(CP_UTF8, 0, text, -1, NULL, 0);
    wchar_t *wide = allocate((size_t)size, sizeof *wide);
    MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, size);
    return wide;
}

static HANDLE handle_of(FILE *stream) {
    return (HANDLE)_get_osfhandle(_fileno(stream));
}

/* Streams get the same bytes as on other systems, and a console obeys the bar's escapes. Without a
 * buffer, a console would get a letter's bytes one by one, and show each as a letter. */
static void prepare_stream(FILE *stream) {
    DWORD mode;
    if (GetConsoleMode(handle_of(stream), &mode))
        SetConsoleMode(handle_of(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    _setmode(_fileno(stream), _O_BINARY);
    setvbuf(stream, NULL, _IOFBF, STREAM_BUFFER);
}

void restore_terminal(void) {
    fflush(stderr);
    SetConsoleOutputCP(shell_code_page);
}

static BOOL WINAPI restore_on_interruption(DWORD event) {
    (void)event;
    SetConsoleOutputCP(shell_code_page);
    return FALSE;
}

int wmain(int argc, wchar_t **wide_arguments);
int wmain(int argc, wchar_t **wide_arguments) {
    shell_code_page = GetConsoleOutputCP();
    SetConsoleCtrlHandler(restore_on_interruption, TRUE);
    SetConsoleOutputCP(CP_UTF8);
    prepare_stream(stdout);
    prepare_stream(stderr);
    char **argv = allocate((size_t)argc + 1, sizeof *argv);
    for (int i = 0; i < argc; i++)
        argv[i] = narrow(wide_arguments[i]);
    int status = run_program(argc, argv);
    restore_terminal();
    return status;
}

/* _isatty would take NUL for one. */
bool is_terminal(FILE *stream) {
    DWORD mode;
    return GetConsoleMode(handle_of(stream), &mode);
}

int terminal_width(FILE *stream) {
    CONSOLE_SCREEN_BUFFER_INFO screen;
    return GetConsoleScreenBufferInfo(handle_of(stream), &screen) ? screen.dwSize.X : 0;
}

static bool identify_handle(HANDLE handle, BY_HANDLE_FILE_INFORMATION *facts) {
    return GetFileType(handle) == FILE_TYPE_DISK && GetFileInformationByHandle(handle, facts) &&
           (facts->nFileIndexLow || facts->nFileIndexHigh);
}

static bool identify(const char *path, BY_HANDLE_FILE_INFORMATION *facts) {
    if (strcmp(path, "/dev/stdin") == 0)
        return identify_handle(handle_of(stdin), facts);
    wchar_t *wide = widen(path);
    HANDLE handle = CreateFileW(wide, 0, 0, NULL, OPEN_EXISTING, 0, NULL);
    free(wide);
    if (handle == INVALID_HANDLE_VALUE)
        return false;
    bool is_known = identify_handle(handle, facts);
    CloseHandle(handle);
    return is_known;
}

bool same_file(const char *a, const char *b) {
    BY_HANDLE_FILE_INFORMATION first, second;
    return identify(a, &first) && identify(b, &second) &&
           first.dwVolumeSerialNumber == second.dwVolumeSerialNumber &&
           first.nFileIndexLow == second.nFileIndexLow &&
           first.nFileIndexHigh == second.nFileIndexHigh;
}

bool path_exists(const char *path) {
    wchar_t *wide = widen(path);
    bool exists = _waccess(wide, F_OK) == 0;
    free(wide);
    return exists;
}

/* Windows tells only whether the folder is there. A name such as \\.\pipe\x lies in none. */
bool can_write_beside(const char *path) {
    wchar_t *folder = widen(path);
    size_t length = wcslen(folder);
    while (length > 0 && !wcschr(L"/\\", folder[length - 1]))
        folder[--length] = L'\0';
    bool can_write = length == 0 || strncmp(path, "\\\\.\\", 4) == 0 || _waccess(folder, F_OK) == 0;
    free(folder);
    return can_write;
}
