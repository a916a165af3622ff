/* process.c - start a child, and wait for it, for a signal or for the time to run out.
 *
 * Each child leads a process group, so that a signal reaches what it starts.
 */
#include "process.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_OPEN_FOLDERS = 16, STATUS_NOT_RUN = 127 };

void words_append(struct arena *arena, struct words *words, const char *const *more)
{
    for (; *more; more++)
        vec_push(arena, words, *more);
}

void words_split(struct arena *arena, struct words *words, const char *text)
{
    while (text && *(text += strspn(text, " \t\n"))) {
        struct text word = {0};
        for (char quote = 0; *text && (quote || !strchr(" \t\n", *text)); text++) {
            if (*text == quote)
                quote = 0;
            else if (!quote && (*text == '"' || *text == '\''))
                quote = *text;
            else if (*text == '\\' && quote != '\'' && text[1])
                vec_push(arena, &word, *++text);
            else
                vec_push(arena, &word, *text);
        }
        vec_push(arena, words, text_string(arena, &word));
    }
}

struct words process_compiler(struct tool *tool)
{
    struct words words = {0};
    words_split(&tool->arena, &words, getenv("CC"));
    if (words.count == 0)
        words_split(&tool->arena, &words, CONFIGURED_CC);
    return words;
}

/* A signal that is ignored, as under nohup, stays ignored. */
static sigset_t awaited_signals(void)
{
    static const int ending[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGPIPE};
    sigset_t signals;
    (void)sigemptyset(&signals);
    (void)sigaddset(&signals, SIGCHLD);
    for (size_t i = 0; i < sizeof ending / sizeof *ending; i++) {
        struct sigaction action;
        if (sigaction(ending[i], NULL, &action) == 0 && action.sa_handler != SIG_IGN)
            (void)sigaddset(&signals, ending[i]);
    }
    return signals;
}

static void make_scratch(struct tool *tool)
{
    if (tool->scratch)
        return;
    const char *parent = getenv("TMPDIR");
    parent = parent && *parent ? parent : "/tmp";
    char *folder =
        arena_format(&tool->arena, "%s%s/isagen-XXXXXX", *parent == '/' ? "" : "./", parent);
    sigset_t signals = awaited_signals();
    (void)signal(SIGCHLD, SIG_DFL);
    (void)sigprocmask(SIG_BLOCK, &signals, &tool->signals);
    if (!mkdtemp(folder))
        diag_fatal(&tool->diag, NOWHERE,
                   "cannot make a folder in '%s': %s; name another place in TMPDIR", parent,
                   strerror(errno));
    tool->scratch = folder;
}

const char *process_scratch(struct tool *tool, const char *name)
{
    make_scratch(tool);
    return arena_format(&tool->arena, "%s/%s", tool->scratch, name);
}

/* A tarball may hold read-only folders, whose entries could not be removed. */
static int unlock_folder(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)place;
    if (kind == FTW_D || kind == FTW_DNR)
        (void)chmod(path, S_IRWXU);
    return 0;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)kind, (void)place;
    (void)remove(path);
    return 0;
}

void process_remove_scratch(struct tool *tool)
{
    if (!tool->scratch)
        return;
    (void)nftw(tool->scratch, unlock_folder, MOST_OPEN_FOLDERS, FTW_PHYS);
    (void)nftw(tool->scratch, remove_entry, MOST_OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
    tool->scratch = NULL;
    (void)sigprocmask(SIG_SETMASK, &tool->signals, NULL);
}

static bool prepare_child(const struct tool *tool, const char *log)
{
    int input = open("/dev/null", O_RDONLY | O_CLOEXEC);
    int output = log ? open(log, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600) : STDERR_FILENO;
    /* Outside the terminal's own group, a child could otherwise be stopped for writing to it. */
    (void)signal(SIGTTOU, SIG_IGN);
    return input >= 0 && output >= 0 && setpgid(0, 0) == 0 && dup2(input, STDIN_FILENO) >= 0 &&
           dup2(output, STDOUT_FILENO) >= 0 && dup2(output, STDERR_FILENO) >= 0 &&
           sigprocmask(SIG_SETMASK, &tool->signals, NULL) == 0;
}

static const char *wait_for(struct tool *tool, pid_t child, unsigned seconds)
{
    sigset_t signals = awaited_signals();
    struct timespec patience = {.tv_sec = seconds};
    int status = 0;
    int interruption = 0;
    bool late = false;
    while (waitpid(child, &status, WNOHANG) == 0) {
        int arrived = sigtimedwait(&signals, NULL, seconds ? &patience : NULL);
        if (arrived < 0 && errno == EAGAIN) {
            late = true;
            (void)kill(-child, SIGKILL);
        } else if (arrived > 0 && arrived != SIGCHLD) {
            (void)kill(-child, interruption ? SIGKILL : arrived);
            interruption = arrived;
        }
    }
    if (interruption) {
        (void)raise(interruption);
        longjmp(*tool->diag.escape, 1);
    }
    if (late)
        return arena_format(&tool->arena, "was stopped after %u seconds", seconds);
    if (WIFSIGNALED(status))
        return arena_format(&tool->arena, "was ended by a signal: %s", strsignal(WTERMSIG(status)));
    return status ? arena_format(&tool->arena, "exited with status %d", WEXITSTATUS(status)) : NULL;
}

const char *process_call(struct tool *tool, int (*function)(struct tool *tool, void *context),
                         void *context, const char *log, unsigned seconds)
{
    make_scratch(tool);
    pid_t child = fork();
    if (child < 0)
        return arena_format(&tool->arena, "could not be started: %s", strerror(errno));
    if (child == 0) {
        jmp_buf escape;
        if (!prepare_child(tool, log))
            _exit(STATUS_NOT_RUN);
        tool->diag.escape = &escape;
        if (setjmp(escape))
            _exit(STATUS_FAILED);
        _exit(function(tool, context));
    }
    (void)setpgid(child, child);
    return wait_for(tool, child, seconds);
}

struct program {
    char *const *argv;
    int report[2]; /* a pipe that carries errno if the program does not start */
};

static int execute(struct tool *tool, void *context)
{
    const struct program *program = context;
    (void)tool;
    (void)execvp(program->argv[0], program->argv);
    int reason = errno;
    return write(program->report[1], &reason, sizeof reason) > 0 ? STATUS_NOT_RUN : STATUS_FAILED;
}

const char *process_run(struct tool *tool, const struct words *words, const char *log,
                        unsigned seconds)
{
    char **argv = arena_array(&tool->arena, char *, words->count + 1);
    struct program program = {memcpy(argv, words->items, words->count * sizeof *argv), {-1, -1}};
    if (pipe2(program.report, O_CLOEXEC | O_NONBLOCK) != 0)
        return arena_format(&tool->arena, "could not be started: %s", strerror(errno));
    const char *failure = process_call(tool, execute, &program, log, seconds);
    int reason;
    if (read(program.report[0], &reason, sizeof reason) == sizeof reason)
        failure = arena_format(&tool->arena, "could not be started: %s", strerror(reason));
    (void)close(program.report[0]);
    (void)close(program.report[1]);
    return failure;
}
