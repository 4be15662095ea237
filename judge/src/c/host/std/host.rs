//! The functions of `host.c`.

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    /// Reads up to `room` bytes of standard input, and gives their number: 0 at its end.
    #[link_name = "host_read"]
    pub fn read(to: *mut u8, room: usize) -> usize;
    /// Writes to standard output (1) or standard error (2).
    #[link_name = "host_write"]
    pub fn write(stream: u32, from: *const u8, length: usize);
    #[link_name = "host_flush"]
    pub safe fn flush();
    #[link_name = "host_exit"]
    pub safe fn exit(status: i32) -> !;
    /// Opens the file of this name, which ends in a zero. Gives its number, or -1.
    #[link_name = "host_open"]
    pub fn open(name: *const u8, for_writing: bool) -> i32;
    /// As `read`, from an open file. Gives -1 if that fails.
    #[link_name = "host_read_file"]
    pub fn read_file(file: i32, to: *mut u8, room: usize) -> i32;
    /// Writes to an open file at once, and tells whether it could.
    #[link_name = "host_write_file"]
    pub fn write_file(file: i32, from: *const u8, length: usize) -> bool;
    #[link_name = "host_close"]
    pub fn close(file: i32);
    /// The host has no such function, so the translator refuses a call, under this name.
    #[link_name = "Path::is_dir"]
    pub safe fn is_dir() -> bool;
    /// Microseconds by C's `clock`.
    #[link_name = "host_clock"]
    pub safe fn clock() -> u64;
    /// Seconds since 1970.
    #[link_name = "host_time"]
    pub safe fn time() -> u64;
    /// Copies up to `room` bytes of an argument, and gives its length, or -1 if there is none.
    #[link_name = "host_argument"]
    pub fn argument(index: usize, to: *mut u8, room: usize) -> i32;
    /// As `argument`, for the environment variable of this name, which ends in a zero.
    #[link_name = "host_variable"]
    pub fn variable(name: *const u8, to: *mut u8, room: usize) -> i32;
    /// Adds `size` bytes to the memory, and gives their address. Both are multiples of 16.
    pub safe fn extend_memory(size: u32) -> u32;
}
