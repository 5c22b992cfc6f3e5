/* Stands in for libFuzzer in the ordinary tests: runs a target on each file of a folder. */
#include "shared/base/memory.h"
#include "shared/os/process.h"
#include "tests/fuzz/fuzz.h"

typedef struct {
    const char *folder;
    int count;
} Corpus;

static void run_file(void *context, const char *name) {
    Corpus *corpus = context;
    Buffer contents = {0};
    Error error;
    fprintf(stderr, "%s\n", name);
    Path path = path_join(corpus->folder, name);
    REQUIRE(file_read(path.text, &contents, &error));
    /* A block of the exact size, so that ASan sees a read past the end. */
    uint8_t *exact = memory_copy(contents.data, contents.size);
    LLVMFuzzerTestOneInput(exact, contents.size);
    free(exact);
    buffer_free(&contents);
    corpus->count++;
}

int main(int argc, char **argv) {
    process_start();
    REQUIRE(argc == 2);
    Corpus corpus = {.folder = argv[1]};
    Error error;
    REQUIRE(folder_list(corpus.folder, run_file, &corpus, &error) && corpus.count > 0);
    return EXIT_SUCCESS;
}
