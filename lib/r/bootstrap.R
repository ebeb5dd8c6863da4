# Copies the library's sources into src/library, so that the package needs nothing outside itself.
unlink("src/library", recursive = TRUE)
dir.create("src/library")
folders <- list.dirs("../../lib", recursive = FALSE)
modules <- folders[!basename(folders) %in% c("abi", "python", "r")]
stopifnot(file.copy(c(modules, "../../include/wordident"), "src/library", recursive = TRUE))
unlink(list.files("src/library", "meson.build|_windows[.]c", recursive = TRUE, full.names = TRUE))
