/* isagen.h - assemble text from memory, for programs that make code as they run.
 *
 * Nothing here prints, exits or keeps global state. A context may be used by
 * one thread at a time; any number of contexts may be used at once.
 */
#ifndef ISAGEN_H
#define ISAGEN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A target is an object that a generated file defines. Declare those that you use:
 *     extern const struct isa isa_xtensa_esp32; */
struct isa;

enum isagen_severity { ISAGEN_ERROR, ISAGEN_WARNING, ISAGEN_NOTE, ISAGEN_HELP };

/* Notes and help belong to the error or warning before them. */
struct isagen_message {
    enum isagen_severity severity;
    const char *text;
    const char *file; /* NULL if it has no place; "<input>" for the text that was passed */
    uint32_t line, column;
};

/* Either function may be NULL. What they are given lasts only until they return. */
struct isagen_callbacks {
    void (*message)(void *user, const struct isagen_message *message);
    /* For flat bytes: the address of a symbol that the text uses and does not define. */
    bool (*resolve)(void *user, const char *name, uint32_t *address);
    void *user;
};

/* The bytes belong to the context, and last until it is next used. */
struct isagen_result {
    const uint8_t *bytes;
    size_t size;
    uint32_t entry; /* for flat bytes: the address of .text, which literals may precede */
};

struct isagen;

/* options are words of the assembler's command line; NULL ends them, or stands for none.
 * Returns NULL, after a message, if one is refused or memory runs out. */
struct isagen *isagen_open(const struct isa *target, const char *const *options,
                           const struct isagen_callbacks *callbacks);

/* Frees all that the context holds. It may be NULL. */
void isagen_close(struct isagen *context);

/* Each call starts afresh, and returns false after reporting an error. */

/* Makes an ELF relocatable object. */
bool isagen_assemble_object(struct isagen *context, const char *text, size_t length,
                            struct isagen_result *result);

/* Makes the bytes to be loaded at address: literals, then code, data and zeros for .bss. */
bool isagen_assemble_flat(struct isagen *context, const char *text, size_t length, uint32_t address,
                          struct isagen_result *result);

/* After isagen_assemble_flat() has succeeded: the address of a label, or a constant's value. */
bool isagen_find_symbol(struct isagen *context, const char *name, uint32_t *value);

#ifdef __cplusplus
}
#endif

#endif
