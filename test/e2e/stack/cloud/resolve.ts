// Stands where CloudFormation stands: gives each resource a name and an ARN, and evaluates the template's functions.
import { randomBytes } from 'node:crypto';

export const REGION = 'us-east-1';
const ACCOUNT = '123456789012';

export const arn = (service, resource) => `arn:aws:${service}:${REGION}:${ACCOUNT}:${resource}`;

/** `servicesUrl` is the loopback endpoint that queue URLs point at. */
export function resolver(template, servicesUrl) {
  const suffix = randomBytes(4).toString('hex');
  const pseudo = {
    'AWS::Region': REGION,
    'AWS::StackName': 'Fairwheel',
    'AWS::AccountId': ACCOUNT,
    'AWS::Partition': 'aws',
    // A reserved domain, so that no address in the template can be a real one.
    'AWS::URLSuffix': 'invalid',
  };

  function attributesOf(id) {
    const name = `${id}-${suffix}`;
    switch (template.Resources[id]?.Type) {
      case 'AWS::DynamoDB::Table':
        return {
          Ref: name,
          Arn: arn('dynamodb', `table/${name}`),
          StreamArn: arn('dynamodb', `table/${name}/stream/1`),
        };
      case 'AWS::SQS::Queue':
        return { Ref: `${servicesUrl}/${ACCOUNT}/${name}`, Arn: arn('sqs', name) };
      case 'AWS::Lambda::Function':
        return { Ref: name, Arn: arn('lambda', `function:${name}`) };
      case 'AWS::Events::Rule':
        return { Ref: name, Arn: arn('events', `rule/${name}`) };
      case 'AWS::Logs::LogGroup':
        return { Ref: name, Arn: arn('logs', `log-group:${name}:*`) };
      case 'AWS::ApiGatewayV2::Api':
        return { Ref: id, ApiEndpoint: `https://${id}.execute-api.${REGION}.invalid` };
      case undefined:
        return { Ref: pseudo[id] };
      default:
        return { Ref: id };
    }
  }

  function attribute(id, name) {
    const value = attributesOf(id)[name];
    if (value === undefined)
      throw new Error(`The template asks for ${id}.${name}, which the stack test does not know.`);
    return value;
  }

  return function resolve(value) {
    if (Array.isArray(value)) return value.map(resolve);
    if (typeof value !== 'object' || value === null) return value;
    if ('Ref' in value) return attribute(value.Ref, 'Ref');
    if ('Fn::GetAtt' in value) return attribute(...value['Fn::GetAtt']);
    if ('Fn::Join' in value) return resolve(value['Fn::Join'][1]).join(value['Fn::Join'][0]);
    const unknown = Object.keys(value).find((key) => key.startsWith('Fn::'));
    if (unknown) throw new Error(`The template uses ${unknown}, which the stack test does not know.`);
    return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, resolve(each)]));
  };
}
