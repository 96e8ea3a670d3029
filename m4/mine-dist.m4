# MINE_REPRODUCIBLE_DIST
# ----------------------
# With GNU tar, make "make dist" write the same bytes for the same commit: in
# sorted order, without the builder's name or umask, and with the time of
# ChangeLog, which the dist-hook sets to that of the commit.  Automake has no
# option for this, so its command for tar is replaced.
AC_DEFUN([MINE_REPRODUCIBLE_DIST],
[AS_IF([${TAR-tar} --sort=name --version >/dev/null 2>&1],
  [am__tar='$${TAR-tar} --format=ustar --sort=name --owner=0 --group=0 --numeric-owner --mode=u+rw,go=rX --mtime="./$$tardir/ChangeLog" -chf - "$$tardir"'])])
