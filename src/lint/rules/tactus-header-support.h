/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "lint/rules/tactus-rule-tables.h"

/* What the rules about a TJA file's headers share. */

typedef void (*TactusFieldCheck) (TactusCheck *check, TactusPlace place, const TactusField *field);

/* Each header and command that is written for this chart above its notes. */
void tactus_check_each_field (TactusCheck *check, TactusFieldCheck func);

/* The value, unless the chart only inherits the header or leaves it empty. */
const char *tactus_check_get_own_text (const TactusCheck *check, const char *name);

/* Reports a file whose name differs from @name only in letter case or in its dashes. @place is a
 * header or a #NEXTSONG. */
void tactus_check_file_spelling (TactusCheck *check, TactusPlace place, const char *name);

/* Whether the song's file can hold @text, so that it is read back the same. */
gboolean tactus_check_can_write (const TactusCheck *check, const char *text);

/* The line of a fix's finding, as it now is in @draft, and a way to put another in its place. */
const TactusField *tactus_fix_get_field (TactusDraft *draft, const TactusFix *fix);
void tactus_fix_replace_field (TactusDraft *draft, const TactusFix *fix, const char *line);

/* A TactusFixFunc: the fix's text becomes the header's value. */
gboolean tactus_fix_set_header (TactusDraft *draft, const TactusFix *fix, GError **error);

/* Adds a fix that gives the finding's header another value. */
void tactus_finding_offer_value (TactusFinding *finding, const char *value, gboolean is_safe);

/* Adds a fix that removes the finding's line, but for its comment. */
void tactus_finding_offer_removal (TactusFinding *finding);
