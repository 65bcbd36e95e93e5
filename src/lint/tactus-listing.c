/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "lint/tactus-listing.h"

#include <glib/gi18n.h>

static void
listed_clear (gpointer listed)
{
  g_free (((TactusListedFinding *) listed)->message);
}

static void
add (GArray *listing, const TactusFinding *finding, guint n_others)
{
  TactusListedFinding listed = {
    .finding = finding,
    .message = n_others == 0 ? g_strdup (finding->message)
                             : g_strdup_printf (g_dngettext (NULL, "%s (and %u more like it)",
                                                             "%s (and %u more like it)", n_others),
                                                finding->message, n_others),
  };

  g_array_append_val (listing, listed);
}

static void
add_worst_of_rule (GArray *listing, const TactusReport *report, const TactusRule *rule)
{
  const TactusFinding *worst = NULL;
  guint count = 0;

  for (guint i = 0; i < report->findings->len; i++)
    {
      const TactusFinding *finding = tactus_report_get_finding (report, i);

      if (finding->rule != rule)
        continue;

      count++;
      if (worst == NULL || finding->severity < worst->severity)
        worst = finding;
    }

  if (worst != NULL && worst->severity != TACTUS_SEVERITY_INFO)
    add (listing, worst, count - 1);
}

GArray *
tactus_listing_new (const TactusLintResult *result)
{
  const TactusReport *report = result->report;
  GArray *listing = g_array_new (FALSE, FALSE, sizeof (TactusListedFinding));
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  g_array_set_clear_func (listing, listed_clear);

  for (guint i = 0; report != NULL && i < report->findings->len; i++)
    {
      const TactusFinding *finding = tactus_report_get_finding (report, i);

      if (!result->is_foreign)
        add (listing, finding, 0);
      else if (g_hash_table_add (seen, (gpointer) finding->rule))
        add_worst_of_rule (listing, report, finding->rule);
    }

  return listing;
}

char *
tactus_listing_describe_count (TactusSeverity severity, guint count)
{
  if (severity == TACTUS_SEVERITY_ERROR)
    return g_strdup_printf (g_dngettext (NULL, "%u error", "%u errors", count), count);
  if (severity == TACTUS_SEVERITY_WARNING)
    return g_strdup_printf (g_dngettext (NULL, "%u warning", "%u warnings", count), count);

  return g_strdup_printf (g_dngettext (NULL, "%u hint", "%u hints", count), count);
}
