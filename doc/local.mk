dist_man1_MANS = doc/mine-reveal.1 doc/mine-judge.1
dist_doc_DATA = README NEWS doc/examples/cases.txt

# Not the folder that pkg-config names: that one ignores --prefix.
completiondir = $(datadir)/bash-completion/completions
dist_completion_DATA = doc/completion/mine-reveal

# Bash loads a completion by the name of its command.
install-data-hook:
	cd "$(DESTDIR)$(completiondir)" && rm -f mine-judge && \
	  $(LN_S) mine-reveal mine-judge
uninstall-hook:
	rm -f "$(DESTDIR)$(completiondir)/mine-judge"

# The translated manual is shipped, so that only a clone needs po4a.
chinese_manual = doc/zh_CN/mine-reveal.1
chinese_mandir = $(mandir)/zh_CN/man1
if TRANSLATED_MANUAL
chinese_man_DATA = $(chinese_manual)
endif
if HAVE_PO4A
$(chinese_manual): doc/mine-reveal.1 doc/po/zh_CN.po
	$(AM_V_GEN)cd $(srcdir)/doc && $(PO4A) --no-update --force po4a.cfg
endif

EXTRA_DIST += $(chinese_manual) doc/po4a.cfg doc/po/zh_CN.po \
  doc/contributing.md doc/performance.md
MAINTAINERCLEANFILES = $(chinese_manual)
