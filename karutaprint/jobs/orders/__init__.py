"""`orders`: from the shops' exports to a folder for each order, and what is still to print."""

from karutaprint.jobs.orders.making import Checked, Made, Summed, orders
from karutaprint.jobs.orders.marking import mark
from karutaprint.jobs.orders.reading import Survey, survey

__all__ = ["Checked", "Made", "Summed", "Survey", "mark", "orders", "survey"]
