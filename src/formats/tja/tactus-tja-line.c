/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/tja/tactus-tja-line.h"

#include <math.h>
#include <string.h>

#include "formats/tactus-text.h"
#include "model/tactus-number.h"

/* The commonest come first. */
const TactusTjaCommand tactus_tja_commands[] = {
  { "#BPMCHANGE", TACTUS_EVENT_BPM, TRUE },
  { "#SCROLL", TACTUS_EVENT_SCROLL, TRUE },
  { "#MEASURE", TACTUS_EVENT_MEASURE, TRUE },
  { "#DELAY", TACTUS_EVENT_DELAY, TRUE },
  { "#GOGOSTART", TACTUS_EVENT_GOGO_START },
  { "#GOGOEND", TACTUS_EVENT_GOGO_END },
  { "#BARLINEOFF", TACTUS_EVENT_BARLINE_OFF },
  { "#BARLINEON", TACTUS_EVENT_BARLINE_ON },
  { "#BARLINE", TACTUS_EVENT_BARLINE },
  { "#LYRIC", TACTUS_EVENT_LYRIC, TRUE },
  { "#BRANCHSTART", TACTUS_EVENT_BRANCH_START, TRUE },
  { "#N", TACTUS_EVENT_PATH_NORMAL },
  { "#E", TACTUS_EVENT_PATH_EXPERT },
  { "#M", TACTUS_EVENT_PATH_MASTER },
  { "#BRANCHEND", TACTUS_EVENT_BRANCH_END },
  { "#SECTION", TACTUS_EVENT_SECTION },
  { "#LEVELHOLD", TACTUS_EVENT_LEVEL_HOLD },
  { "#SUDDEN", TACTUS_EVENT_SUDDEN, TRUE },
  { "#JPOSSCROLL", TACTUS_EVENT_JUDGE_MOVE, TRUE },
  { "#DIRECTION", TACTUS_EVENT_DIRECTION, TRUE },
  { "#NMSCROLL", TACTUS_EVENT_NORMAL_SCROLL },
  { "#BMSCROLL", TACTUS_EVENT_BM_SCROLL },
  { "#HBSCROLL", TACTUS_EVENT_HB_SCROLL },
  { "#NEXTSONG", TACTUS_EVENT_NEXT_SONG, TRUE },
  { "#START", TACTUS_EVENT_OTHER, TRUE },
  { "#END", TACTUS_EVENT_OTHER },
  { "#SENOTECHANGE", TACTUS_EVENT_OTHER, TRUE },
  { "#GAMETYPE", TACTUS_EVENT_OTHER, TRUE },
  { "#SPLITLANE", TACTUS_EVENT_OTHER },
  { "#MERGELANE", TACTUS_EVENT_OTHER },
  { "#BGAON", TACTUS_EVENT_OTHER },
  { "#BGAOFF", TACTUS_EVENT_OTHER },
  { NULL },
};

static const char *
skip_spaces (const char *text)
{
  while (*text == ' ' || *text == '\t')
    text++;

  return text;
}

/* A value may follow its command with no space: "#SCROLL2", "#BRANCHSTARTp,1,2". */
static const TactusTjaCommand *
find_command (const char *name, gsize length)
{
  for (const TactusTjaCommand *command = tactus_tja_commands; command->name != NULL; command++)
    {
      gsize known = strlen (command->name);

      if ((known == length || (known < length && command->takes_value))
          && g_ascii_strncasecmp (name, command->name, known) == 0)
        return command;
    }

  return NULL;
}

static void
find_value (TactusTjaLine *line, const char *start)
{
  gboolean holds_url = tactus_tja_line_is (line, "MAKER");
  const char *end = line->value = skip_spaces (start);
  const char *line_end = tactus_text_line_end (end);

  while (end < line_end
         && (end[0] != '/' || end[1] != '/' || (holds_url && end > line->value && end[-1] == ':')))
    end++;
  while (end > line->value && (end[-1] == ' ' || end[-1] == '\t'))
    end--;

  line->value_end = end;
  if (line->value == end)
    line->value = line->value_end = start;
}

static gboolean
split (const char *text, TactusTjaLine *line, const TactusTjaCommand **command)
{
  const char *end = line->name = skip_spaces (text);

  *command = NULL;

  if (*end == '#')
    {
      for (end++; g_ascii_isalpha (*end);)
        end++;

      *command = find_command (line->name, end - line->name);
      line->name_end = *command != NULL ? line->name + strlen ((*command)->name) : end;
      find_value (line, line->name_end);
      return TRUE;
    }

  if (!g_ascii_isalpha (*end))
    return FALSE;

  while (g_ascii_isalnum (*end) || *end == '_' || *end == '-')
    end++;

  line->name_end = end;
  end = skip_spaces (end);
  if (*end != ':')
    return FALSE;

  find_value (line, end + 1);
  return TRUE;
}

gboolean
tactus_tja_line_split (const char *text, TactusTjaLine *line)
{
  const TactusTjaCommand *command;

  return split (text, line, &command);
}

gboolean
tactus_tja_line_is (const TactusTjaLine *line, const char *name)
{
  gsize length = strlen (name);

  return (gsize) (line->name_end - line->name) == length
         && g_ascii_strncasecmp (line->name, name, length) == 0;
}

char *
tactus_tja_line_replace_value (const char *text, const char *value)
{
  TactusTjaLine line;
  gboolean needs_space, runs_into_comment;

  if (!tactus_tja_line_split (text, &line))
    g_return_val_if_reached (g_strdup (text));

  needs_space = line.value == line.name_end && *value != '\0';
  runs_into_comment =
      *line.value_end == '/' && (g_str_has_suffix (value, "/") || g_str_has_suffix (value, ":"));

  return g_strdup_printf ("%.*s%s%s%s%s", (int) (line.value - text), text, needs_space ? " " : "",
                          value, runs_into_comment ? " " : "", line.value_end);
}

TactusField *
tactus_tja_field_parse (const char *text, gssize length)
{
  g_autofree char *copy = length < 0 ? g_strdup (text) : g_strndup (text, length);
  g_autofree char *name = NULL;
  TactusTjaLine line;

  if (!tactus_tja_line_split (copy, &line))
    return tactus_field_new (NULL, NULL, copy);

  name = g_ascii_strup (line.name, line.name_end - line.name);

  return tactus_field_new (
      name, g_variant_new_take_string (g_strndup (line.value, line.value_end - line.value)), copy);
}

static double
scan_or_nan (const char **text)
{
  double value;

  return tactus_number_scan (text, &value) ? value : NAN;
}

static double
parse_or_nan (const char *text)
{
  double value;

  return tactus_number_parse (text, &value) ? value : NAN;
}

static gboolean
skip (const char **text, char wanted)
{
  const char *next = skip_spaces (*text);

  if (g_ascii_tolower (*next) != wanted)
    return FALSE;

  *text = next + 1;
  return TRUE;
}

/* One term of a complex number. Its digits are optional before an i. */
static gboolean
scan_term (const char **text, double *real, double *imaginary)
{
  double sign = skip (text, '-') ? -1 : 1;
  double size = 1;
  gboolean has_digits;

  skip (text, '+');
  has_digits = tactus_number_scan (text, &size);

  if (skip (text, 'i'))
    *imaginary += sign * size;
  else if (has_digits)
    *real += sign * size;
  else
    return FALSE;

  return TRUE;
}

static void
parse_scroll (const TactusTjaLine *line, TactusEvent *event)
{
  const char *text = line->value;
  gsize length = line->value_end - text;

  if (memchr (text, 'i', length) == NULL && memchr (text, 'I', length) == NULL)
    event->value = parse_or_nan (text);
  else if (scan_term (&text, &event->value, &event->value2))
    scan_term (&text, &event->value, &event->value2);
  else
    event->value = NAN;
}

static void
parse_judge_move (const char *text, TactusEvent *event)
{
  event->value = scan_or_nan (&text);
  event->value2 = scan_or_nan (&text);
  if (*text == 'i')
    event->value2 = 0;

  text += strcspn (text, " \t\r\n");
  if (scan_or_nan (&text) == 0)
    event->value2 = -event->value2;
}

static void
parse_values (const TactusTjaLine *line, TactusEvent *event)
{
  const char *text = line->value;

  switch (event->kind)
    {
    case TACTUS_EVENT_BPM:
    case TACTUS_EVENT_DELAY:
    case TACTUS_EVENT_DIRECTION:
      event->value = parse_or_nan (text);
      break;
    case TACTUS_EVENT_SCROLL:
      parse_scroll (line, event);
      break;
    case TACTUS_EVENT_MEASURE:
      event->value = parse_or_nan (text);
      text = memchr (text, '/', line->value_end - text);
      event->value2 = text != NULL ? parse_or_nan (text + 1) : NAN;
      break;
    case TACTUS_EVENT_SUDDEN:
      event->value = scan_or_nan (&text);
      event->value2 = scan_or_nan (&text);
      break;
    case TACTUS_EVENT_JUDGE_MOVE:
      parse_judge_move (text, event);
      break;
    case TACTUS_EVENT_BRANCH_START:
      text += strcspn (text, ",\r\n");
      event->value = skip (&text, ',') ? scan_or_nan (&text) : NAN;
      event->value2 = skip (&text, ',') ? scan_or_nan (&text) : NAN;
      break;
    default:
      break;
    }
}

TactusEvent
tactus_tja_event_parse (const char *text, gssize length)
{
  TactusEvent event = {
    .at = TACTUS_FRACTION (0, 1),
    .kind = TACTUS_EVENT_LAYOUT,
    .text = length < 0 ? g_ref_string_new (text) : g_ref_string_new_len (text, length),
  };
  const TactusTjaCommand *command;
  TactusTjaLine line;

  if (!split (event.text, &line, &command))
    return event;

  event.kind = command != NULL     ? command->kind
               : *line.name == '#' ? TACTUS_EVENT_OTHER
                                   : TACTUS_EVENT_HEADER;
  parse_values (&line, &event);

  return event;
}

TactusEvent
tactus_tja_event_new (TactusEventKind kind, const char *value)
{
  const TactusTjaCommand *command = tactus_tja_commands;
  g_autofree char *text = NULL;

  while (command->name != NULL && command->kind != kind)
    command++;

  g_return_val_if_fail (command->name != NULL, tactus_tja_event_parse ("", -1));
  text = g_strjoin (" ", command->name, value, NULL);

  return tactus_tja_event_parse (text, -1);
}

char *
tactus_tja_event_dup_value (const TactusEvent *event)
{
  TactusTjaLine line;

  return tactus_tja_line_split (event->text, &line)
             ? g_strndup (line.value, line.value_end - line.value)
             : g_strdup ("");
}

char *
tactus_tja_event_dup_command (const TactusEvent *event)
{
  TactusTjaLine line;

  return tactus_tja_line_split (event->text, &line)
             ? g_strndup (line.name, line.value_end - line.name)
             : g_strdup ("");
}
