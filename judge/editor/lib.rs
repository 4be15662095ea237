//! When a package's build script runs again, Cargo checks all of that package again. So in a build
//! that includes this package, as an editor's does, the project's own `build.rs` stands aside and
//! ours writes the bundles. Saving a problem then checks that problem and this empty file.
