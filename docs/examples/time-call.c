/* time-call.c - how long the library takes over one instruction, on a reused context. */
#include <isagen.h>

#include <stdio.h>
#include <string.h>
#include <time.h>

extern const struct isa isa_arc, isa_xtensa_esp32;

enum { CALLS = 100000 };

static bool time_calls(const struct isa *target, const char *text)
{
    struct isagen *context = isagen_open(target, NULL, NULL);
    struct isagen_result code;
    bool assembled = context != NULL;
    clock_t start = clock();
    for (int i = 0; assembled && i < CALLS; i++)
        assembled = isagen_assemble_flat(context, text, strlen(text), 0x1000, &code);
    if (assembled)
        printf("%s: %.2f us\n", text, (double)(clock() - start) / CLOCKS_PER_SEC * 1e6 / CALLS);
    isagen_close(context);
    return assembled;
}

int main(void)
{
    return !(time_calls(&isa_arc, "add r0, r1, r2") &&
             time_calls(&isa_xtensa_esp32, "add a2, a3, a4"));
}
