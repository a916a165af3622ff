/* embed.c - assemble a function for an address, and print its bytes. */
#include <isagen.h>

#include <stdio.h>
#include <string.h>

extern const struct isa isa_xtensa_lx106;

static void show_message(void *user, const struct isagen_message *message)
{
    (void)user;
    (void)fprintf(stderr, "line %u: %s\n", message->line, message->text);
}

static bool resolve(void *user, const char *name, uint32_t *address)
{
    (void)user;
    *address = 0x3ffe8000;
    return strcmp(name, "counter") == 0;
}

int main(void)
{
    static const char text[] = "movi a2, counter\n"
                               "l32i a2, a2, 0\n"
                               "ret\n";
    struct isagen_callbacks callbacks = {.message = show_message, .resolve = resolve};
    struct isagen *context = isagen_open(&isa_xtensa_lx106, NULL, &callbacks);
    struct isagen_result code;
    bool assembled =
        context && isagen_assemble_flat(context, text, strlen(text), 0x40100000, &code);
    if (assembled) {
        printf("entry 0x%x:", code.entry);
        for (size_t i = 0; i < code.size; i++)
            printf(" %02x", code.bytes[i]);
        printf("\n");
    }
    isagen_close(context);
    return assembled ? 0 : 1;
}
