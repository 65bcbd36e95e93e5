/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/tactus-event-types.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "formats/tja/tactus-tja-line.h"
#include "model/tactus-error.h"
#include "model/tactus-number.h"

#define MOST 1e6
#define LEAST 1e-6
#define NUMBER "(\\d+\\.?\\d*|\\.\\d+)"
#define COMPLEX "([+-]?" NUMBER "([+-]" NUMBER "?i)?|[+-]?" NUMBER "?i)"

static const TactusEventType types[TACTUS_N_EVENT_KINDS] = {
  [TACTUS_EVENT_OTHER] = { N_ ("Command"),
                           { N_ ("Text") },
                           N_ ("A command is one line that begins with # and a name, and has no "
                               "//") },
  [TACTUS_EVENT_BPM] = { N_ ("Tempo Change"),
                         { N_ ("BPM") },
                         N_ ("A tempo is a number up to 1,000,000 that is not 0; only TJA has "
                             "negative ones") },
  [TACTUS_EVENT_MEASURE] = { N_ ("Time Signature"),
                             { N_ ("Beats"), N_ ("Beat unit") },
                             N_ ("A time signature is two numbers above 0, such as 3/4") },
  [TACTUS_EVENT_DELAY] = { N_ ("Delay"),
                           { N_ ("Seconds") },
                           N_ ("A delay is a number of seconds, such as 0.25") },
  [TACTUS_EVENT_STOP] = { N_ ("Stop"),
                          { N_ ("Beats") },
                          N_ ("A stop lasts a whole number of pulses, from 1 to 1,000,000") },
  [TACTUS_EVENT_SCROLL] = { N_ ("Scroll Speed"),
                            { N_ ("Speed") },
                            N_ ("A scroll speed is a number such as 1.5, or in TJA a complex one "
                                "such as 1+0.5i") },
  [TACTUS_EVENT_LYRIC] = { N_ ("Lyric"),
                           { N_ ("Text") },
                           N_ ("In a TJA file “//” starts a comment. Try “／／” instead.") },
  [TACTUS_EVENT_SUDDEN] = { N_ ("Sudden"),
                            { N_ ("Appear, seconds ahead"), N_ ("Move, seconds ahead") },
                            N_ ("Sudden takes two times in seconds, neither below 0") },
  [TACTUS_EVENT_JUDGE_MOVE] = { N_ ("Judge Mark Move"),
                                { N_ ("Seconds"), N_ ("Pixels"), N_ ("1 for right, 0 for left") },
                                N_ ("A judge mark move takes seconds, pixels, and 1 for right or 0 "
                                    "for left") },
  [TACTUS_EVENT_DIRECTION] = { N_ ("Scroll Direction"),
                               { N_ ("Direction, 0–7") },
                               N_ ("A direction is a whole number from 0 to 7") },
};

const TactusEventType *
tactus_event_type_get (TactusEventKind kind)
{
  return &types[types[kind].title != NULL ? kind : TACTUS_EVENT_OTHER];
}

static gboolean
matches (const char *pattern, const char *text)
{
  return g_regex_match_simple (pattern, text, G_REGEX_ANCHORED | G_REGEX_DOLLAR_ENDONLY, 0);
}

static gboolean
is_within (double value, double least, double most)
{
  return value >= least && value <= most;
}

static gboolean
suits_number (TactusFamily family, TactusEventKind kind, double value)
{
  if (kind == TACTUS_EVENT_BPM)
    return is_within (family == TACTUS_FAMILY_TAIKO ? fabs (value) : value, LEAST, MOST);
  if (kind == TACTUS_EVENT_STOP)
    return is_within (value, 1, MOST) && value == floor (value);
  if (kind == TACTUS_EVENT_DIRECTION)
    return is_within (value, 0, 7) && value == floor (value);

  return fabs (value) <= MOST;
}

/* The two numbers with @separator between them, or NULL. */
static char *
spell_pair (const char *text, double least, const char *separator)
{
  g_autofree char *first = NULL;
  g_autofree char *second = NULL;
  double a, b;

  if (!tactus_number_scan (&text, &a) || strspn (text, " /") == 0
      || !tactus_number_parse_whole (text + strspn (text, " /"), &b) || !is_within (a, least, MOST)
      || !is_within (b, least, MOST))
    return NULL;

  first = tactus_number_to_string (a);
  second = tactus_number_to_string (b);

  return g_strconcat (first, separator, second, NULL);
}

static char *
spell_lyric (const char *text)
{
  g_autoptr (GString) lyric = g_string_new (text);

  g_string_replace (lyric, "\r\n", "\n", 0);
  g_string_replace (lyric, "\r", "\n", 0);
  g_string_replace (lyric, "\n", "\\n", 0);

  return strstr (text, "//") == NULL ? g_strdup (lyric->str) : NULL;
}

/* The value as a file has it, or NULL if @typed is none. */
static char *
spell_value (TactusFamily family, TactusEventKind kind, const char *typed)
{
  g_autofree char *text = g_strdelimit (g_strdup (typed), ",", '.');
  double value;

  if (kind == TACTUS_EVENT_LYRIC)
    return spell_lyric (typed);
  if (kind == TACTUS_EVENT_MEASURE)
    return spell_pair (text, LEAST, "/");
  if (kind == TACTUS_EVENT_SUDDEN)
    return spell_pair (text, 0, " ");
  if (kind == TACTUS_EVENT_JUDGE_MOVE)
    return matches (NUMBER " +" COMPLEX " +[01]$", text) ? g_strdup (text) : NULL;
  if (tactus_number_parse_whole (text, &value))
    return suits_number (family, kind, value) ? tactus_number_to_string (value) : NULL;

  return kind == TACTUS_EVENT_SCROLL && family == TACTUS_FAMILY_TAIKO && matches (COMPLEX "$", text)
             ? g_strdup (text)
             : NULL;
}

static gboolean
refuse (TactusEventKind kind, GError **error)
{
  return tactus_fail (error, TACTUS_ERROR_INVALID, "%s", _ (tactus_event_type_get (kind)->rule));
}

/* EZ2 keeps a scroll rate as a float. */
static TactusEvent
new_keys_event (TactusEventKind kind, double value)
{
  return (TactusEvent){ TACTUS_FRACTION (0, 1), kind,
                        .value = kind == TACTUS_EVENT_SCROLL ? tactus_number_shorten_f32 (value)
                                                             : value };
}

static gboolean
make_from_value (TactusFamily family,
                 TactusEventKind kind,
                 const char *text,
                 TactusEvent *event,
                 GError **error)
{
  g_autofree char *value = spell_value (family, kind, text);

  if (value == NULL)
    return refuse (kind, error);

  if (family == TACTUS_FAMILY_TAIKO)
    *event = tactus_tja_event_new (kind, *value != '\0' ? value : NULL);
  else
    *event = new_keys_event (kind, g_ascii_strtod (value, NULL));

  return TRUE;
}

static gboolean
make_from_command (const char *text, TactusEvent *event, GError **error)
{
  g_auto (TactusEvent) parsed = tactus_tja_event_parse (text, -1);
  g_autofree char *value = tactus_tja_event_dup_value (&parsed);
  TactusTjaLine line;

  if (!matches ("#[A-Za-z][^\\r\\n]*$", text) || strstr (text, "//") != NULL
      || !tactus_tja_line_split (text, &line))
    return refuse (TACTUS_EVENT_OTHER, error);
  if (parsed.kind >= TACTUS_EVENT_NEXT_SONG || tactus_tja_line_is (&line, "#START")
      || tactus_tja_line_is (&line, "#END"))
    return tactus_fail (error, TACTUS_ERROR_REFUSED,
                        _ ("Commands that begin or end a chart, a branch or a Dan song cannot be "
                           "entered as events"));
  if (tactus_event_type_get (parsed.kind) != &types[TACTUS_EVENT_OTHER])
    return make_from_value (TACTUS_FAMILY_TAIKO, parsed.kind, value, event, error);

  *event = tactus_event_copy (&parsed);
  return TRUE;
}

gboolean
tactus_event_from_text (TactusFamily family,
                        TactusEventKind kind,
                        const char *text,
                        TactusEvent *event,
                        GError **error)
{
  g_autofree char *stripped = g_strstrip (g_strdup (text));

  return tactus_event_type_get (kind) == &types[TACTUS_EVENT_OTHER]
             ? make_from_command (stripped, event, error)
             : make_from_value (family, kind, stripped, event, error);
}

static char *
dup_value (const TactusEvent *event)
{
  if (event->text == NULL)
    return tactus_number_to_string (event->value);

  return tactus_event_type_get (event->kind) == &types[TACTUS_EVENT_OTHER]
             ? tactus_tja_event_dup_command (event)
             : tactus_tja_event_dup_value (event);
}

GStrv
tactus_event_dup_fields (const TactusEvent *event)
{
  const TactusEventType *type = tactus_event_type_get (event->kind);
  g_autofree char *value = dup_value (event);

  return type->fields[1] != NULL ? g_regex_split_simple ("[ \t/]+", value, 0, 0)
                                 : g_strsplit (value, "\n", 1);
}

/* Long decimals are cut to three. */
static char *
dup_short_value (const TactusEvent *event)
{
  gboolean is_one_number = event->kind == TACTUS_EVENT_BPM || event->kind == TACTUS_EVENT_DELAY
                           || event->kind == TACTUS_EVENT_SCROLL;

  return is_one_number && event->value2 == 0 && is_within (fabs (event->value), 0.01, MOST)
             ? tactus_number_to_string (round (event->value * 1000) / 1000)
             : dup_value (event);
}

char *
tactus_event_dup_label (const TactusEvent *event)
{
  g_autofree char *value = dup_short_value (event);

  switch (event->kind)
    {
    case TACTUS_EVENT_DELAY:
      return g_strdup_printf (_ ("Delay %s s"), value);
    case TACTUS_EVENT_STOP:
      return g_strdup_printf (_ ("Stop %s"), value);
    case TACTUS_EVENT_SCROLL:
      return g_strconcat ("×", value, NULL);
    case TACTUS_EVENT_SUDDEN:
      return g_strdup_printf (_ ("Sudden %s"), value);
    case TACTUS_EVENT_JUDGE_MOVE:
      return g_strdup_printf (_ ("Judge mark %s"), value);
    case TACTUS_EVENT_DIRECTION:
      return g_strdup_printf (_ ("Direction %s"), value);
    default:
      return g_steal_pointer (&value);
    }
}

TactusEvent
tactus_event_from_state (TactusFamily family, TactusEventKind kind, const TactusState *state)
{
  static const char *const usual[TACTUS_N_EVENT_KINDS] = {
    [TACTUS_EVENT_DELAY] = "0.5",
    [TACTUS_EVENT_SUDDEN] = "1 1",
    [TACTUS_EVENT_JUDGE_MOVE] = "1 100 1",
    [TACTUS_EVENT_DIRECTION] = "0",
  };
  gboolean is_measure = kind == TACTUS_EVENT_MEASURE;
  double value = kind == TACTUS_EVENT_SCROLL ? state->scroll
                 : is_measure                ? state->numerator
                 : kind == TACTUS_EVENT_STOP ? TACTUS_DEFAULT_RESOLUTION
                                             : state->bpm;
  g_autofree char *first = NULL;
  g_autofree char *second = NULL;
  g_autofree char *text = NULL;

  if (family == TACTUS_FAMILY_KEYS)
    return new_keys_event (kind, value);
  if (kind == TACTUS_EVENT_OTHER)
    return tactus_tja_event_parse ("#", -1);
  if (!is_measure && kind != TACTUS_EVENT_BPM && kind != TACTUS_EVENT_SCROLL)
    return tactus_tja_event_new (kind, usual[kind]);

  first = tactus_number_to_string (value);
  if (kind == TACTUS_EVENT_BPM || (!is_measure && state->scroll_y == 0))
    return tactus_tja_event_new (kind, first);

  second = tactus_number_to_string (is_measure ? state->denominator : fabs (state->scroll_y));
  text = is_measure ? g_strconcat (first, "/", second, NULL)
                    : g_strconcat (first, state->scroll_y < 0 ? "-" : "+", second, "i", NULL);

  return tactus_tja_event_new (kind, text);
}
