//! Problems, and all that a project keeps about them. It knows nothing of the terminal.

pub mod build_script;
pub(crate) mod compete;
pub(crate) mod facts;
pub(crate) mod layout;
pub(crate) mod recipe;
pub(crate) mod submit;

#[cfg(feature = "judging")]
pub mod archive;
#[cfg(feature = "judging")]
pub(crate) mod check;
#[cfg(feature = "judging")]
pub(crate) mod companion;
#[cfg(feature = "judging")]
pub(crate) mod contest;
#[cfg(feature = "judging")]
pub(crate) mod init;
#[cfg(feature = "judging")]
pub(crate) mod runs;
#[cfg(feature = "judging")]
pub(crate) mod scaffold;
#[cfg(feature = "judging")]
pub(crate) mod state;
