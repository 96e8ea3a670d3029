mine_reveal_SOURCES = \
  src/mine-reveal/case-list.c src/mine-reveal/case-list.h \
  src/mine-reveal/main.c \
  src/mine-reveal/options.c src/mine-reveal/options.h
