/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "lint/rules/tactus-rule-tables.h"
#include "lint/tactus-fix.h"

#define CHART(notes) "#START\n" notes "#END\n"
#define BRANCH(normal, expert, master) "#BRANCHSTART p,1,2\n#N\n" normal "#E\n" expert "#M\n" master
#define KEYS(mode, sound, notes)                                                                   \
  "{'version':'1.0.0','info':{'mode_hint':'" mode "','init_bpm':120,'resolution':240},"            \
  "'sound_channels':[{'name':'" sound "','notes':[" notes "]}]}"
#define KEYS_WITH(info, root, channels)                                                            \
  "{'version':'1.0.0','info':{'mode_hint':'ez2-5k','init_bpm':120,'level':1" info "}" root         \
  ",'sound_channels':[" channels "]}"
#define CHANNEL(sound, notes) "{'name':'" sound "','notes':[" notes "]}"
#define NOTE(x, y, l) "{'c':false,'l':" #l ",'x':" #x ",'y':" #y "}"

#define QUIET NULL, 0
#define SAFE TRUE

/* A chart, and what one rule says of it. Its folder holds Song.ogg and Drums/kick.ogg, each ten
 * silent seconds at 44.1 kHz. Its members are in the order that reads best in a table. */
typedef struct /* NOLINT(clang-analyzer-optin.performance.Padding) */
{
  const char *rule;
  const char *behaviour;
  const char *text;    /* a TJA, or a bmson with ' for " */
  const char *message; /* a part of the first finding's */
  guint n_findings;
  guint line;
  const char *fixed; /* after the first fix of every finding; for a bmson, a part of it */
  gboolean is_safe;
  const char *other_fixes[3]; /* likewise, after each of the other fixes instead */
  TactusTargets targets;      /* 0 for all */
  /* Makes the song in place of @text, and any files that it needs. */
  TactusSong *(*prepare) (const char *folder, const char *text);
} TactusRuleCase;

TactusSong *tactus_test_read_chart_text (const char *text);

/* A keys chart, "Tide", of two seconds, whose song file has @text with ' for ". */
TactusSong *tactus_test_read_with_song_file (const char *folder, const char *text);

/* Adds a test for each case, and one that each of @rules has a case where it fires and one where
 * it does not. Every fix must clear its finding, be one step that undo takes back to the same
 * bytes, and if it is safe, leave each note as it was. */
void
tactus_test_add_rule_cases (const TactusRule *rules, const TactusRuleCase *cases, guint n_cases);
