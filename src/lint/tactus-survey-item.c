/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "lint/tactus-survey-item.h"

G_DEFINE_FINAL_TYPE (TactusSurveyItem, tactus_survey_item, G_TYPE_OBJECT)

gboolean
tactus_survey_filter_passes (const TactusSurveyFilter *filter, const TactusSurveyFinding *finding)
{
  return !filter->hides[finding->severity]
         && (filter->rule == NULL || g_str_equal (filter->rule, finding->rule->name));
}

static void
tactus_survey_item_finalize (GObject *object)
{
  tactus_survey_file_unref (TACTUS_SURVEY_ITEM (object)->file);

  G_OBJECT_CLASS (tactus_survey_item_parent_class)->finalize (object);
}

static void
tactus_survey_item_class_init (TactusSurveyItemClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tactus_survey_item_finalize;
}

static void
tactus_survey_item_init (TactusSurveyItem *self)
{
}

static TactusSurveyItem *
item_new (const TactusSurveyFile *file, const TactusSurveyFinding *finding)
{
  TactusSurveyItem *self = g_object_new (TACTUS_TYPE_SURVEY_ITEM, NULL);

  self->file = tactus_survey_file_ref (file);
  self->finding = finding;

  return self;
}

TactusSurveyItem *
tactus_survey_item_new (const TactusSurveyFile *file, const TactusSurveyFilter *filter)
{
  g_autoptr (TactusSurveyItem) self = item_new (file, NULL);
  gboolean is_shown =
      file->failure != NULL && !filter->hides[TACTUS_SEVERITY_ERROR] && filter->rule == NULL;

  self->filter = *filter;

  for (guint i = 0; i < file->findings->len; i++)
    {
      const TactusSurveyFinding *finding = &g_array_index (file->findings, TactusSurveyFinding, i);

      if (tactus_survey_filter_passes (filter, finding))
        {
          self->counts[finding->severity]++;
          is_shown = TRUE;
        }
    }

  return is_shown ? g_steal_pointer (&self) : NULL;
}

/* A view asks for this list just to see whether there is one, so it makes items only on demand. */
#define TACTUS_TYPE_SURVEY_FINDINGS (tactus_survey_findings_get_type ())
G_DECLARE_FINAL_TYPE (TactusSurveyFindings,
                      tactus_survey_findings,
                      TACTUS,
                      SURVEY_FINDINGS,
                      GObject)

struct _TactusSurveyFindings
{
  GObject parent_instance;
  TactusSurveyFile *file;
  GPtrArray *shown;
};

static GType
get_item_type (GListModel *model)
{
  return TACTUS_TYPE_SURVEY_ITEM;
}

static guint
get_n_items (GListModel *model)
{
  return TACTUS_SURVEY_FINDINGS (model)->shown->len;
}

static gpointer
get_item (GListModel *model, guint index)
{
  TactusSurveyFindings *self = TACTUS_SURVEY_FINDINGS (model);

  return index < self->shown->len ? item_new (self->file, self->shown->pdata[index]) : NULL;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (TactusSurveyFindings,
                               tactus_survey_findings,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static void
tactus_survey_findings_finalize (GObject *object)
{
  tactus_survey_file_unref (TACTUS_SURVEY_FINDINGS (object)->file);
  g_ptr_array_unref (TACTUS_SURVEY_FINDINGS (object)->shown);

  G_OBJECT_CLASS (tactus_survey_findings_parent_class)->finalize (object);
}

static void
tactus_survey_findings_class_init (TactusSurveyFindingsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tactus_survey_findings_finalize;
}

static void
tactus_survey_findings_init (TactusSurveyFindings *self)
{
  self->shown = g_ptr_array_new ();
}

GListModel *
tactus_survey_item_list_findings (TactusSurveyItem *self)
{
  GArray *findings = self->file->findings;
  TactusSurveyFindings *list;

  if (self->finding != NULL || findings->len == 0)
    return NULL;

  list = g_object_new (TACTUS_TYPE_SURVEY_FINDINGS, NULL);
  list->file = tactus_survey_file_ref (self->file);

  for (guint i = 0; i < findings->len; i++)
    if (tactus_survey_filter_passes (&self->filter,
                                     &g_array_index (findings, TactusSurveyFinding, i)))
      g_ptr_array_add (list->shown, &g_array_index (findings, TactusSurveyFinding, i));

  return G_LIST_MODEL (list);
}
