#include "base/failure.h"

#include "base/utf8.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool failure_record(Failure *failure, FailureKind kind, const char *format, ...) {
    if (!failure_is_set(failure)) {
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(failure->message, sizeof failure->message, format, arguments);
        va_end(arguments);
        failure->message[utf8_valid_prefix(failure->message, strlen(failure->message))] = '\0';
        failure->kind = kind;
    }
    return false;
}
