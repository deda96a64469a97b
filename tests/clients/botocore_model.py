"""Bedrock's service model and event stream parser, as botocore has them."""

import functools
import json

from botocore.eventstream import EventStreamBuffer
from botocore.loaders import Loader
from botocore.model import ServiceModel
from botocore.validate import ParamValidator

SENT_BUT_NOT_IN_THE_MODEL = {"p", "serverToolUsage"}


@functools.cache
def service_model():
    """It is read from botocore's own files. No session is made, so nothing looks for settings or credentials."""
    loader = Loader([Loader.BUILTIN_DATA_PATH], include_default_search_paths=False)
    return ServiceModel(loader.load_service_model("bedrock-runtime", "service-2"))


def shape(name):
    return service_model().shape_for(name)


def frames_of(body):
    """The headers and payload of each whole frame. It raises at a damaged one."""
    buffer = EventStreamBuffer()
    buffer.add_data(body)
    for frame in buffer:
        yield frame.headers, frame.payload


def check(value, shape_name):
    """Raises `ValueError` unless the value has the shape's types, required members and words."""
    report = ParamValidator().validate(without_extras(value), shape(shape_name))
    problems = [report.generate_report()] if report.has_errors() else list(unknown_words(value, shape(shape_name)))
    if problems:
        raise ValueError(f"validation error: {problems}")


def without_extras(value):
    if not isinstance(value, dict):
        return value
    return {key: without_extras(item) for key, item in value.items() if key not in SENT_BUT_NOT_IN_THE_MODEL}


def unknown_words(value, of_shape):
    """botocore's own validator passes over enums. Bedrock sends the type `tool_use`, which its model lacks."""
    if of_shape.type_name == "structure" and not of_shape.is_document_type:
        for key in value.keys() & of_shape.members.keys():
            yield from unknown_words(value[key], of_shape.members[key])
    elif of_shape.type_name == "list":
        for item in value:
            yield from unknown_words(item, of_shape.member)
    elif getattr(of_shape, "enum", None) and value not in (*of_shape.enum, "tool_use"):
        yield value


class ConverseResponse:
    """Checks a reply, as the other SDKs' types do."""

    @staticmethod
    def model_validate_json(body):
        check(json.loads(body), "ConverseResponse")
