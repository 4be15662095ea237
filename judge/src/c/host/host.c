// What `std/host.rs` declares, on C's library alone, in the snippets that the translator takes.

// known_input: how many bytes can be read without waiting, because standard input is a file.
static long known_input;

// host_read: beyond what is known to be there, a line at a time and with all output sent,
// since an interactor may be waiting for it.
static u32 host_read(u32 to, u32 room) {
    u32 size = 0;
    int byte = 0;
    if (known_input > 0) {
        size = (u32)fread(memory + to, 1, known_input < (long)room ? known_input : room, stdin);
        known_input -= size;
        return size;
    }
    fflush(stdout);
    while (size < room && byte != 10 && (byte = getchar()) >= 0) memory[to + size++] = (u8)byte;
    return size;
}

// host_write: to standard output (1) or standard error (2).
static void host_write(u32 stream, u32 from, u32 size) {
    if (size && fwrite(memory + from, 1, size, stream == 1 ? stdout : stderr) < size) trap();
}

// host_flush: sends the output.
static void host_flush() {
    if (fflush(stdout)) trap();
}

// open_files: by their numbers.
static FILE *open_files[64];

// host_open: in binary mode, as Rust does.
static u32 host_open(u32 name, u32 for_writing) {
    u32 file = 0;
    while (open_files[file]) if (++file == 64) return ~0u;
    open_files[file] = fopen((char *)memory + name, for_writing ? "wb" : "rb");
    return open_files[file] ? file : ~0u;
}

// host_read_file: as much as there is room for.
static u32 host_read_file(u32 file, u32 to, u32 room) {
    u32 size = room ? (u32)fread(memory + to, 1, room, open_files[file]) : 0;
    return ferror(open_files[file]) ? ~0u : size;
}

// host_write_file: unbuffered, so that the file can be read back while it is open.
static u32 host_write_file(u32 file, u32 from, u32 size) {
    return !size || (fwrite(memory + from, size, 1, open_files[file]) && !fflush(open_files[file]));
}

// host_close: frees its number.
static void host_close(u32 file) {
    fclose(open_files[file]);
    open_files[file] = 0;
}

// host_exit: ends the program.
static void host_exit(u32 status) {
    exit((int)status);
}

// host_clock: in microseconds.
static u64 host_clock() {
    return (u64)clock() * 1000000 / CLOCKS_PER_SEC;
}

// host_time: in seconds.
static u64 host_time() {
    return (u64)time(0);
}

// arguments: the command line, which ends in a null pointer.
static char **arguments;

// give_text: copies what fits, and gives the length, or -1 for no text.
static u32 give_text(const char *text, u32 to, u32 room) {
    if (text && room) strncpy((char *)memory + to, text, room);
    return text ? (u32)strlen(text) : ~0u;
}

// host_argument: called for each index in turn, until there is no text.
static u32 host_argument(u32 index, u32 to, u32 room) {
    return give_text(arguments[index], to, room);
}

// host_variable: of the environment.
static u32 host_variable(u32 name, u32 to, u32 room) {
    return give_text(getenv((char *)memory + name), to, room);
}

// The program.
int main(int count, char **words) {
    long start = ftell(stdin);
    if (start >= 0 && !fseek(stdin, 0, SEEK_END)) {
        known_input = ftell(stdin) - start;
        fseek(stdin, start, SEEK_SET);
    }
    arguments = words;
    start_module();
    export_solution();
    return 0;
}
