/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <string.h>

#include "formats/bms/tactus-bms-private.h"
#include "model/tactus-number.h"

typedef enum
{
  RANDOM = 1 << 0,
  IF = 1 << 1,
  SWITCH = 1 << 2,
} BlockKind;

typedef struct
{
  BlockKind kind;
  guint value;
  gboolean is_reached; /* the lines around it are read */
  gboolean is_reading;
  gboolean has_matched;
  gboolean is_left;           /* by #SKIP */
  int if_index, switch_index; /* of the innermost such block, which may be this one; or -1 */
} Block;

static Block *
get_block (const TactusBmsFlow *self, int index)
{
  return &g_array_index (self->blocks, Block, index);
}

static Block *
get_top (const TactusBmsFlow *self)
{
  return get_block (self, (int) self->blocks->len - 1);
}

static Block *
open_block (TactusBmsFlow *self, BlockKind kind, guint value)
{
  const Block *outer = get_top (self);
  int index = (int) self->blocks->len;
  Block block = { .kind = kind,
                  .value = value,
                  .is_reached = outer->is_reading,
                  .is_reading = outer->is_reading && kind == RANDOM,
                  .if_index = kind == IF ? index : outer->if_index,
                  .switch_index = kind == SWITCH ? index : outer->switch_index };

  g_array_append_val (self->blocks, block);

  return get_top (self);
}

/* Closes what is open within the innermost block of @kind: authors leave out #ENDRANDOM. */
static Block *
return_to (TactusBmsFlow *self, BlockKind kind)
{
  int index = kind == IF ? get_top (self)->if_index : get_top (self)->switch_index;

  if (index < 0)
    return NULL;

  g_array_set_size (self->blocks, index + 1);
  return get_top (self);
}

static gboolean
close_block (TactusBmsFlow *self, const Block *top)
{
  if (top != NULL)
    g_array_set_size (self->blocks, self->blocks->len - 1);

  return top != NULL;
}

static guint
choose (TactusBmsFlow *self, guint range, guint line)
{
  TactusRandomChoice choice = { line, range };

  if (range < 2)
    return range;

  choice.value = tactus_read_options_choose (self->options, self->file->random->len, range);
  g_array_append_val (self->file->random, choice);

  return choice.value;
}

/* The commands. Each returns FALSE if it is out of place. */

static gboolean
begin_random (TactusBmsFlow *self, guint value)
{
  return open_block (self, RANDOM, value) != NULL;
}

static gboolean
end_random (TactusBmsFlow *self, guint value)
{
  gboolean had_open_if = get_top (self)->kind == IF && close_block (self, get_top (self));

  return self->blocks->len > 1 && get_top (self)->kind == RANDOM
         && close_block (self, get_top (self)) && !had_open_if;
}

static gboolean
branch (Block *block, gboolean matches)
{
  block->is_reading = block->is_reached && matches && !block->has_matched;
  block->has_matched |= matches;

  return TRUE;
}

static gboolean
begin_if (TactusBmsFlow *self, guint value)
{
  gboolean had_open_if = get_top (self)->kind == IF && close_block (self, get_top (self));
  Block *block = open_block (self, IF, get_top (self)->value);

  return branch (block, block->value == value) && !had_open_if && block->value != 0;
}

static gboolean
else_if (TactusBmsFlow *self, guint value)
{
  Block *block = return_to (self, IF);

  return block != NULL && branch (block, block->value == value);
}

static gboolean
otherwise (TactusBmsFlow *self, guint value)
{
  Block *block = return_to (self, IF);

  return block != NULL && branch (block, TRUE);
}

static gboolean
end_if (TactusBmsFlow *self, guint value)
{
  return close_block (self, return_to (self, IF));
}

static gboolean
begin_switch (TactusBmsFlow *self, guint value)
{
  return open_block (self, SWITCH, value) != NULL;
}

static gboolean
enter_case (Block *block, gboolean matches)
{
  block->has_matched |= matches;
  block->is_reading = block->is_reached && block->has_matched && !block->is_left;

  return TRUE;
}

static gboolean
begin_case (TactusBmsFlow *self, guint value)
{
  Block *block = return_to (self, SWITCH);

  return block != NULL && enter_case (block, block->value == value);
}

static gboolean
begin_default (TactusBmsFlow *self, guint value)
{
  Block *block = return_to (self, SWITCH);

  return block != NULL && enter_case (block, TRUE);
}

static gboolean
skip (TactusBmsFlow *self, guint value)
{
  int index = get_top (self)->switch_index;

  if (index < 0 || !get_top (self)->is_reading)
    return index >= 0;

  get_block (self, index)->is_left = TRUE;
  get_block (self, index)->is_reading = FALSE;
  while (++index < (int) self->blocks->len)
    get_block (self, index)->is_reached = get_block (self, index)->is_reading = FALSE;

  return TRUE;
}

static gboolean
end_switch (TactusBmsFlow *self, guint value)
{
  return close_block (self, return_to (self, SWITCH));
}

/* With the misspellings that players accept. */
static const struct
{
  const char *name;
  gboolean (*run) (TactusBmsFlow *self, guint value);
  gboolean is_choice;
} commands[] = {
  { "RANDOM", begin_random, TRUE },
  { "RONDAM", begin_random, TRUE },
  { "SETRANDOM", begin_random },
  { "ENDRANDOM", end_random },
  { "END RANDOM", end_random },
  { "IF", begin_if },
  { "ELSEIF", else_if },
  { "ELSE IF", else_if },
  { "ELSE", otherwise },
  { "ENDIF", end_if },
  { "END IF", end_if },
  { "IFEND", end_if },
  { "SWITCH", begin_switch, TRUE },
  { "SETSWITCH", begin_switch },
  { "CASE", begin_case },
  { "DEF", begin_default },
  { "DEFAULT", begin_default },
  { "SKIP", skip },
  { "ENDSW", end_switch },
  { "ENDSWITCH", end_switch },
};

void
tactus_bms_flow_init (TactusBmsFlow *self, TactusBmsFile *file, const TactusReadOptions *options)
{
  Block whole = { .kind = RANDOM, .is_reading = TRUE, .if_index = -1, .switch_index = -1 };

  *self = (TactusBmsFlow){ file, options, g_array_new (FALSE, FALSE, sizeof (Block)) };
  g_array_append_val (self->blocks, whole);
}

void
tactus_bms_flow_clear (TactusBmsFlow *self)
{
  g_clear_pointer (&self->blocks, g_array_unref);
}

gboolean
tactus_bms_flow_follow (TactusBmsFlow *self, const char *command, guint line)
{
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      gsize length = strlen (commands[i].name);
      double number = 0;
      guint value;

      if (g_ascii_strncasecmp (command, commands[i].name, length) != 0
          || g_ascii_isalpha (command[length]))
        continue;

      tactus_number_parse (command + length + strspn (command + length, ":" TACTUS_BMS_SPACES),
                           &number);
      value = (guint) CLAMP (number, 0, G_MAXINT);
      if (!commands[i].run (self, commands[i].is_choice ? choose (self, value, line) : value))
        tactus_bms_count (self->file, TACTUS_BMS_BAD_FLOW, line);

      return TRUE;
    }

  return FALSE;
}

gboolean
tactus_bms_flow_is_reading (const TactusBmsFlow *self)
{
  return get_top (self)->is_reading;
}
