/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/tactus-cli-complete.h"

#include <glib/gi18n.h>
#include <string.h>

#include "cli/tactus-cli-commands.h"
#include "export/tactus-exporter.h"
#include "formats/tactus-garbling.h"

typedef struct
{
  const char *word;                /* the one being typed */
  const char *rest;                /* the part of it that a candidate replaces */
  const TactusCliCommand *command; /* these three come from the earlier words, and may be NULL */
  const char *to;
  const char *last_path;
  GHashTable *offered;
} Completion;

static void
offer (const Completion *self, const char *text, const char *description)
{
  if (g_str_has_prefix (text, self->rest) && g_hash_table_add (self->offered, g_strdup (text)))
    tactus_cli_print ("%.*s%s\t%s\n", (int) (self->rest - self->word), self->word, text,
                      description != NULL ? _ (description) : "");
}

static void
offer_formats (const Completion *self)
{
  for (const TactusExporter *const *exporter = tactus_exporters; *exporter != NULL; exporter++)
    offer (self, (*exporter)->name, (*exporter)->title);

  for (const TactusFormat *format = tactus_formats; format->name != NULL; format++)
    if (format->write != NULL)
      offer (self, format->name, NULL);
}

static void
offer_simulators (Completion *self)
{
  const char *comma = strrchr (self->rest, ',');

  if (comma != NULL)
    self->rest = comma + 1;

  for (guint i = 0; i < TACTUS_N_TARGETS; i++)
    offer (self, tactus_targets[i].name, tactus_targets[i].title);
  offer (self, "all", NULL);
}

static void
offer_setting_value (const Completion *self,
                     const TactusExportOption *option,
                     const char *value,
                     const char *description)
{
  g_autofree char *text = g_strconcat (option->name, "=", value, NULL);

  offer (self, text, description);
}

static void
offer_setting (const Completion *self, const TactusExportOption *option)
{
  if (strchr (self->rest, '=') == NULL)
    offer_setting_value (self, option, "", option->title);
  else if (option->kind == TACTUS_OPTION_SWITCH)
    {
      offer_setting_value (self, option, "yes", NULL);
      offer_setting_value (self, option, "no", NULL);
    }
  else if (option->kind == TACTUS_OPTION_CHOICE)
    for (const TactusOptionChoice *choice = option->choices; choice->name != NULL; choice++)
      offer_setting_value (self, option, choice->name, choice->title);
}

/* The chart is not read, so the target may be that of either family. */
static void
offer_settings (const Completion *self, TactusFamily family)
{
  const TactusExporter *exporter = self->to != NULL ? tactus_exporter_find (self->to, family)
                                   : self->last_path != NULL
                                       ? tactus_exporter_for_path (self->last_path, family)
                                       : NULL;

  for (const TactusExportOption *option = exporter != NULL ? exporter->options : NULL;
       option != NULL && option->name != NULL; option++)
    offer_setting (self, option);
}

static void
offer_values (Completion *self, const char *option)
{
  if (g_str_equal (option, "--to"))
    offer_formats (self);
  else if (g_str_equal (option, "--target"))
    offer_simulators (self);
  else if (g_str_equal (option, "--lanes"))
    for (guint i = 0; i < TACTUS_N_LANE_MAPS; i++)
      offer (self, tactus_lane_maps[i].name, tactus_lane_maps[i].title);
  else if (g_str_equal (option, "--encoding"))
    for (guint i = 0; i < TACTUS_N_ENCODINGS; i++)
      offer (self, tactus_encodings[i].name, tactus_encodings[i].title);
  else if (g_str_equal (option, "--set"))
    {
      offer_settings (self, TACTUS_FAMILY_TAIKO);
      offer_settings (self, TACTUS_FAMILY_KEYS);
    }
}

static void
offer_options (const Completion *self)
{
  g_autofree GOptionEntry *entries =
      self->command != NULL ? tactus_cli_command_list_options (self->command) : NULL;

  for (const GOptionEntry *entry = entries; entry != NULL && entry->long_name != NULL; entry++)
    {
      g_autofree char *text = g_strconcat ("--", entry->long_name, NULL);

      offer (self, text, entry->description);
    }

  offer (self, "--help", NULL);
  if (self->command == NULL)
    offer (self, "--version", NULL);
}

/* Of any command, since options may come before it. */
static gboolean
takes_value (const char *word)
{
  for (const TactusCliCommand *command = tactus_cli_commands; command->name != NULL; command++)
    {
      g_autofree GOptionEntry *entries = tactus_cli_command_list_options (command);

      for (const GOptionEntry *entry = entries; entry->long_name != NULL; entry++)
        if (g_str_has_prefix (word, "--") && g_str_equal (word + 2, entry->long_name))
          return entry->arg != G_OPTION_ARG_NONE;
    }

  return FALSE;
}

/* Returns the option whose value the last word is, if any. */
static const char *
read_earlier_words (Completion *self, const char *const *words)
{
  const char *option = NULL;

  for (; words[1] != NULL; words++)
    {
      if (g_strcmp0 (option, "--to") == 0)
        self->to = *words;
      else if (g_str_has_prefix (*words, "--to="))
        self->to = *words + strlen ("--to=");
      else if (self->command == NULL)
        self->command = tactus_cli_command_find (*words);
      else if (option == NULL && **words != '-')
        self->last_path = *words;

      option = option == NULL && takes_value (*words) ? *words : NULL;
    }

  self->word = self->rest = *words;

  return option;
}

gboolean
tactus_cli_complete (const char *const *words)
{
  g_autoptr (GHashTable) offered = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Completion self = { .offered = offered };
  const char *option = read_earlier_words (&self, words);
  g_autofree char *name = g_strndup (self.word, strcspn (self.word, "="));

  if (option != NULL)
    offer_values (&self, option);
  else if (strchr (self.word, '=') != NULL && takes_value (name))
    {
      self.rest += strlen (name) + 1;
      offer_values (&self, name);
    }
  else if (self.word[0] == '-')
    offer_options (&self);
  else if (self.command == NULL)
    for (const TactusCliCommand *command = tactus_cli_commands; command->name != NULL; command++)
      offer (&self, command->name, command->summary);
  else
    return self.command->n_paths == 0;

  return TRUE;
}
