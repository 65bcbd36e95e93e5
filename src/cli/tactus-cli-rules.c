/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/tactus-cli.h"

#include <glib/gi18n.h>

#include "lint/tactus-rules.h"

static gboolean
is_wanted (const TactusRuleGroup *group, const TactusRule *rule, TactusTargets targets)
{
  return targets == 0 || (tactus_rule_get_targets (rule, group) & targets) != 0;
}

static void
add_rule (JsonBuilder *builder, const TactusRuleGroup *group, const TactusRule *rule)
{
  tactus_cli_add_text (json_builder_begin_object (builder), "rule", rule->name);
  tactus_cli_add_text (builder, "format", tactus_format_for_family (group->family)->name);
  tactus_cli_add_text (builder, "group", _ (group->title));
  tactus_cli_add_text (builder, "severity", tactus_severity_names[rule->severity]);
  tactus_cli_add_text (builder, "summary", _ (rule->summary));
  json_builder_begin_array (json_builder_set_member_name (builder, "targets"));

  for (guint i = 0; i < TACTUS_N_TARGETS; i++)
    if (tactus_rule_get_targets (rule, group) & tactus_targets[i].bit)
      json_builder_add_string_value (builder, tactus_targets[i].name);

  json_builder_end_object (json_builder_end_array (builder));
}

TactusExit
tactus_cli_rules (const TactusCliOptions *options, GError **error)
{
  g_autoptr (JsonBuilder) builder = json_builder_begin_array (json_builder_new ());

  for (const TactusRuleGroup *group = tactus_rule_groups; group->title != NULL; group++)
    for (const TactusRule *rule = group->rules; rule->name != NULL; rule++)
      if (is_wanted (group, rule, options->targets) && options->json)
        add_rule (builder, group, rule);
      else if (is_wanted (group, rule, options->targets))
        tactus_cli_print ("%-6s %-26s %-8s %s\n", tactus_format_for_family (group->family)->name,
                          rule->name, tactus_severity_names[rule->severity], _ (rule->summary));

  if (options->json)
    tactus_cli_print_json (json_builder_end_array (builder));

  return TACTUS_EXIT_DONE;
}
