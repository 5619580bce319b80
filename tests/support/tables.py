"""Maps each TF1 name to its support definition."""

from tfmigrate.analysis.replacements import SUPPORT_TABLES
from tfmigrate.analysis.tables import load_table

SUPPORT_NAMES = {name: load_table(source)[name]["support"] for source in SUPPORT_TABLES for name in load_table(source)}
