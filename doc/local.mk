dist_doc_DATA = README NEWS doc/examples/cases.txt
dist_man1_MANS = doc/mine-reveal.1 doc/mine-judge.1

# Not the folder that pkg-config names: that one ignores --prefix.
completiondir = $(datadir)/bash-completion/completions

# The translated manual is shipped, so that only a clone needs po4a.
chinese_manual = doc/zh_CN/mine-reveal.1
chinese_mandir = $(mandir)/zh_CN/man1
if TRANSLATED_MANUAL
translated_manual = $(chinese_manual)
endif
if HAVE_PO4A
$(chinese_manual): doc/mine-reveal.1 doc/po/zh_CN.po
	$(AM_V_GEN)cd $(srcdir)/doc && $(PO4A) --no-update --force po4a.cfg
endif
all-local: $(translated_manual)

kattis_data = problem.yaml data/sample/sample.ans
kattis_scripts = input_validators/mine/build input_validators/mine/run \
  output_validators/mine/build output_validators/mine/run

# These files hold the folder of the documentation, or are named for a program,
# whose name --program-prefix may change.  So they are edited as they are
# installed.  "put MODE FROM TO" does that.
installed_names = \
  reveal=`echo mine-reveal | sed '$(transform)'`; \
  judge=`echo mine-judge | sed '$(transform)'`
install_edited = $(installed_names); \
  put () { \
    $(MKDIR_P) "$(DESTDIR)$${3%/*}" && rm -f "$(DESTDIR)$$3" && \
    sed -e 's|/usr/local/share/doc/mine\\-reveal|$(docdir)|' \
      -e "/^complete /s/ mine-reveal$$/ $$reveal/" \
      -e "/^complete /s/ mine-judge$$/ $$judge/" \
      -e "s/^exec mine-judge /exec $$judge /" "$$2" >"$(DESTDIR)$$3" && \
    chmod "$$1" "$(DESTDIR)$$3"; \
  }

install-data-hook:
	$(install_edited); set -e; doc=$(srcdir)/doc; \
	put 644 $$doc/mine-reveal.1 "$(mandir)/man1/$$reveal.1"; \
	put 644 $$doc/mine-judge.1 "$(mandir)/man1/$$judge.1"; \
	test -z '$(translated_manual)' || \
	  put 644 $(srcdir)/$(chinese_manual) "$(chinese_mandir)/$$reveal.1"; \
	for name in "$$reveal" "$$judge"; do \
	  put 644 $$doc/completion/mine-reveal "$(completiondir)/$$name"; \
	done; \
	put 644 $$doc/examples/cases.txt "$(docdir)/kattis/data/sample/sample.in"; \
	for file in $(kattis_data); do \
	  put 644 $$doc/kattis/$$file "$(docdir)/kattis/$$file"; \
	done; \
	for file in $(kattis_scripts); do \
	  put 755 $$doc/kattis/$$file "$(docdir)/kattis/$$file"; \
	done

uninstall-local:
	$(installed_names); \
	rm -f "$(DESTDIR)$(chinese_mandir)/$$reveal.1" \
	  "$(DESTDIR)$(completiondir)/$$reveal" "$(DESTDIR)$(completiondir)/$$judge"; \
	for file in $(kattis_data) $(kattis_scripts) data/sample/sample.in; do \
	  rm -f "$(DESTDIR)$(docdir)/kattis/$$file"; \
	done

EXTRA_DIST += $(chinese_manual) doc/po4a.cfg doc/po/zh_CN.po doc/kattis \
  doc/completion/mine-reveal doc/contributing.md doc/performance.md
MAINTAINERCLEANFILES = $(chinese_manual)
