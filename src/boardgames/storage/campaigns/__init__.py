"""Finding and reading campaign files, and keeping the progress in each."""
