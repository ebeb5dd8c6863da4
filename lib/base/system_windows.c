/* Paths go to Windows as UTF-16, since its narrow calls know only one code page. */
#include "base/system.h"

#include "base/c_locale.h"
#include "base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <string.h>
#include <wchar.h>
#include <windows.h>

enum { MOST_DRAFTS = 10000, DRAFT_NAME_SIZE = 48 };

void system_prefer_large_pages(void *block, size_t bytes) {
    (void)block;
    (void)bytes;
}

size_t system_processor_count(void) {
    DWORD_PTR allowed = 0, present = 0;
    GetProcessAffinityMask(GetCurrentProcess(), &allowed, &present);
    return (size_t)MAX(__builtin_popcountll(allowed), 1);
}

static int last_error(void) {
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
    case ERROR_BAD_NETPATH:
        return ENOENT;
    case ERROR_FILE_EXISTS:
        return EEXIST;
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
        return EBUSY;
    case ERROR_ACCESS_DENIED:
    case ERROR_WRITE_PROTECT:
        return EACCES;
    case ERROR_DISK_FULL:
        return ENOSPC;
    case ERROR_FILENAME_EXCED_RANGE:
        return ENAMETOOLONG;
    case ERROR_INVALID_NAME:
        return EINVAL;
    default:
        return EIO;
    }
}

static int widen(const char *path, wchar_t **wide) {
    int size = MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, NULL, 0);
    if (size == 0)
        return EILSEQ;
    *wide = NEW(wchar_t, (size_t)size);
    if (!*wide)
        return ENOMEM;
    MultiByteToWideChar(CP_UTF8, 0, path, -1, *wide, size);
    return 0;
}

static int open_handle(const wchar_t *path, DWORD access, DWORD creation, HANDLE *handle) {
    *handle = CreateFileW(path, access, FILE_SHARE_READ | FILE_SHARE_WRITE, NULL, creation,
                          FILE_ATTRIBUTE_NORMAL, NULL);
    return *handle == INVALID_HANDLE_VALUE ? last_error() : 0;
}

/* The stream takes the handle over, even on failure. */
static int to_stream(HANDLE handle, const char *mode, FILE **file) {
    int descriptor = _open_osfhandle((intptr_t)handle, _O_BINARY | _O_NOINHERIT);
    if (descriptor < 0) {
        CloseHandle(handle);
        return EMFILE;
    }
    *file = _fdopen(descriptor, mode);
    if (!*file)
        _close(descriptor);
    return *file ? 0 : EMFILE;
}

static int open_for_reading(const char *path, HANDLE *handle) {
    if (strcmp(path, "/dev/stdin") == 0) {
        HANDLE self = GetCurrentProcess(), input = GetStdHandle(STD_INPUT_HANDLE);
        bool copied = DuplicateHandle(self, input, self, handle, 0, FALSE, DUPLICATE_SAME_ACCESS);
        return copied ? 0 : EBADF;
    }
    wchar_t *wide = NULL;
    int code = widen(path, &wide);
    if (code == 0)
        code = open_handle(wide, GENERIC_READ, OPEN_EXISTING, handle);
    memory_free(wide);
    return code;
}

int system_open_input(const char *path, FILE **file, uint64_t *size) {
    HANDLE handle;
    int code = open_for_reading(path, &handle);
    if (code != 0)
        return code;
    LARGE_INTEGER bytes;
    bool is_known = GetFileType(handle) == FILE_TYPE_DISK && GetFileSizeEx(handle, &bytes);
    *size = is_known ? (uint64_t)bytes.QuadPart : 0;
    return to_stream(handle, "rb", file);
}

/* So that a link's target is replaced, and not the link. Some drives cannot tell. */
static int follow_links(HANDLE old, system_output *output) {
    DWORD size = GetFinalPathNameByHandleW(old, NULL, 0, 0);
    if (size == 0)
        return 0;
    memory_free(output->target);
    output->target = NEW(wchar_t, size + 1);
    if (!output->target)
        return ENOMEM;
    return GetFinalPathNameByHandleW(old, output->target, size + 1, 0) ? 0 : last_error();
}

static size_t folder_length(const wchar_t *path) {
    size_t length = wcslen(path);
    while (length > 0 && !wcschr(L"/\\:", path[length - 1]))
        length--;
    return length;
}

static int open_draft(system_output *output) {
    size_t folder = folder_length(output->target);
    output->draft = NEW(wchar_t, folder + DRAFT_NAME_SIZE);
    if (!output->draft)
        return ENOMEM;
    wmemcpy(output->draft, output->target, folder);
    HANDLE handle = NULL;
    int code = EEXIST;
    for (int attempt = 0; code == EEXIST && attempt < MOST_DRAFTS; attempt++) {
        char name[DRAFT_NAME_SIZE];
        c_format(name, sizeof name, ".wordident-%lu-%d.part", GetCurrentProcessId(), attempt);
        MultiByteToWideChar(CP_UTF8, 0, name, -1, output->draft + folder, DRAFT_NAME_SIZE);
        code = open_handle(output->draft, GENERIC_WRITE, CREATE_NEW, &handle);
    }
    if (code == 0 && (code = to_stream(handle, "wb", &output->file)) != 0)
        DeleteFileW(output->draft);
    return code;
}

int system_open_output(const char *path, system_output *output) {
    int code = widen(path, &output->target);
    if (code != 0)
        return code;
    HANDLE old;
    code = open_handle(output->target, GENERIC_WRITE, OPEN_EXISTING, &old);
    if (code != 0)
        return code == ENOENT ? open_draft(output) : code;
    if (GetFileType(old) != FILE_TYPE_DISK)
        return to_stream(old, "wb", &output->file);
    output->replaces = true;
    code = follow_links(old, output);
    CloseHandle(old);
    return code != 0 ? code : open_draft(output);
}

/* ReplaceFile keeps the old file's rights. It can fail after removing the old file, and then the
 * draft is the only copy, so the draft is deleted only beside a target. */
static int put_in_place(const system_output *output) {
    if (output->replaces && ReplaceFileW(output->target, output->draft, NULL,
                                         REPLACEFILE_IGNORE_MERGE_ERRORS, NULL, NULL))
        return 0;
    if (MoveFileExW(output->draft, output->target, MOVEFILE_REPLACE_EXISTING))
        return 0;
    int code = last_error();
    if (!output->replaces || GetFileAttributesW(output->target) != INVALID_FILE_ATTRIBUTES)
        DeleteFileW(output->draft);
    return code;
}

static int finish_output(const system_output *output, bool complete) {
    int code = fflush(output->file) == 0 ? 0 : errno;
    if (code == 0 && complete && output->replaces && _commit(_fileno(output->file)) != 0)
        code = EIO;
    if (fclose(output->file) != 0 && code == 0)
        code = errno;
    if (!output->draft)
        return code;
    if (code == 0 && complete)
        return put_in_place(output);
    DeleteFileW(output->draft);
    return code;
}

int system_close_output(system_output *output, bool complete) {
    int code = output->file ? finish_output(output, complete) : 0;
    memory_free(output->target);
    memory_free(output->draft);
    *output = (system_output){0};
    return code;
}
