/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-event.h"
#include "model/tactus-field.h"

/* The parts of a header or command line, as pointers into it. The value leaves out the comment and
 * the spaces around it. A command's name begins with its '#'. */
typedef struct
{
  const char *name;
  const char *name_end;
  const char *value;
  const char *value_end;
} TactusTjaLine;

typedef struct
{
  const char *name;
  TactusEventKind kind;
  gboolean takes_value;
} TactusTjaCommand;

/* Every command that some simulator knows, ending in one without a name. */
extern const TactusTjaCommand tactus_tja_commands[];

/* Returns FALSE for a line that is neither a header nor a command. */
gboolean tactus_tja_line_split (const char *text, TactusTjaLine *line);
gboolean tactus_tja_line_is (const TactusTjaLine *line, const char *name);

/* @text with another value, and all else as it was. */
char *tactus_tja_line_replace_value (const char *text, const char *value);

/* A length of -1 means all of @text. */
TactusField *tactus_tja_field_parse (const char *text, gssize length);
TactusEvent tactus_tja_event_parse (const char *text, gssize length);

/* @value may be NULL. */
TactusEvent tactus_tja_event_new (TactusEventKind kind, const char *value);

/* What follows the name, or the name and that together. */
char *tactus_tja_event_dup_value (const TactusEvent *event);
char *tactus_tja_event_dup_command (const TactusEvent *event);
