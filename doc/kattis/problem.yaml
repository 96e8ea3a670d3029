# A problem package in Kattis's legacy format; see "man mine-judge".
name: Mine
validation: custom
